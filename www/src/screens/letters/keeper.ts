/** A file of a game by letter, as the browser keeps it. A change is stored before it shows, so no letter is sent that the file has forgotten. */

import {
  describeEmpire,
  describeGalaxy,
  type EmpireFile,
  type Letter,
  markSent,
  type Organiser,
  type Taken,
  type TurnwrightError,
  takeLetter,
} from "turnwright";
import { attempt } from "../../engine/attempt.js";
import { type Filed, type FileSave, fileId, filesOf, letterFiles } from "../../store/letters.js";

export type AnyFile = EmpireFile | Organiser;

/** What became of a letter. */
export interface Delivery {
  letter?: Letter;
  receipt?: Omit<Taken<AnyFile>, "file">;
  refusal?: TurnwrightError | string;
}

export const playerOf = (file: AnyFile) => (file.type === "empire" ? file.player : undefined);
export const idOf = (file: AnyFile) => fileId(file.galaxy, playerOf(file));

export function filed(file: AnyFile): Filed {
  if (file.type === "organiser") {
    const { day, view } = describeGalaxy(file);
    return { file, turn: day, over: !!view.outcome };
  }
  const { due, update } = describeEmpire(file);
  return { file, turn: update.next.turn, over: due === "nothing" };
}

export class Keeper<File extends AnyFile> {
  refusal: TurnwrightError | undefined;
  /** Whether the last change was dropped, as another tab had gone on first. */
  wasOvertaken = false;

  constructor(public save: FileSave<File>) {}

  static async open<File extends AnyFile>(id: string): Promise<Keeper<File> | undefined> {
    const save = await letterFiles.read(id);
    return save && new Keeper(save as FileSave<File>);
  }

  /** Stores a file, in the place of any that the browser has of that empire or galaxy. */
  static async adopt<File extends AnyFile>(file: File): Promise<Keeper<File>> {
    const earlier = (await letterFiles.read(idOf(file)))?.listing ?? { id: idOf(file), revision: 0 };
    const save = await letterFiles.write(filed(file), earlier);
    return save ? new Keeper(save as FileSave<File>) : Keeper.adopt(file);
  }

  get id(): string {
    return this.save.listing.id;
  }

  get file(): File {
    return this.save.game.file;
  }

  /** Catches up with other tabs. */
  async refresh(): Promise<void> {
    const save = await letterFiles.read(this.id);
    if (save && save.listing.revision > this.save.listing.revision) this.save = save as FileSave<File>;
  }

  /** Changes the file as it is on show. Returns whether that was done. */
  async change(make: (file: File) => File): Promise<boolean> {
    const { value, error } = attempt(() => filed(make(this.file)));
    const written = value && (await letterFiles.write(value, this.save.listing));
    [this.refusal, this.wasOvertaken] = [error, !!value && !written];
    if (written) this.save = written as FileSave<File>;
    else await this.refresh();
    return !!written;
  }

  /** A letter means the same whenever it is taken in, so it goes into the newest copy. */
  async take(letter: Letter): Promise<Delivery> {
    await this.refresh();
    [this.refusal, this.wasOvertaken] = [undefined, false];
    const { value, error } = attempt(() => takeLetter(this.file, letter));
    if (!value) return { letter, refusal: error };
    const { file, ...receipt } = value;
    const isDone = receipt.arrival === "twice" || (await this.change(() => file));
    return isDone || !this.wasOvertaken ? { letter, receipt, refusal: this.refusal } : this.take(letter);
  }
}

/** The files in this browser that a letter is for. */
export async function readersOf({ galaxy, from, to }: Letter): Promise<Keeper<AnyFile>[]> {
  const isReader = (player: string | undefined) => (from ? player === (to ?? undefined) : player !== undefined);
  const listings = (await filesOf(galaxy)).filter(({ player }) => isReader(player));
  return (await Promise.all(listings.map(({ id }) => Keeper.open(id)))).flatMap((keeper) => keeper ?? []);
}

/** An organiser who plays sends no report to themself. */
export async function handInReport(empire: Keeper<EmpireFile>): Promise<void> {
  const report = describeEmpire(empire.file).outgoing.find(({ to, sent }) => !to && !sent);
  const [organiser] = report ? await readersOf(report.letter) : [];
  if (report && organiser && !(await organiser.take(report.letter)).refusal) {
    await empire.change((file) => markSent(file, null));
  }
}
