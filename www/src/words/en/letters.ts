/** Galaxy II by letter. The game is played in English only. */

import { weekOf } from "../weeks.js";

const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
const week = (day: number) => `week ${weekOf(day)}`;

export const letterWords = {
  untitled: "Galaxy II",
  organiser: "the organiser",
  how: "How it works",

  start: {
    heading: "Play by letter",
    about:
      "Everybody keeps their own empire in their own browser, and sends the others letters as links. You are the organiser: you gather a report from each empire on Fridays, and post them. You see nobody's secrets, so you can play too.",
    which: "Which empire is yours?",
    none: "None: I only organise",
    make: "Make the galaxy",
  },

  found: {
    kicker: "Galaxy II, played by letter",
    about:
      "There is no GM. Your empire lives in this browser, and you play a day at a time. Whatever touches another empire becomes a link that you send to its player.",
    which: "Which empire is yours?",
    organisers: "the organiser's",
    names: { homeworld: "Homeworld", army: "Army", fleet: "Fleet" },
    found: (name: string) => `Found ${name}`,
    choose: "Choose your empire",
    yours: (name: string) => `${name} is kept in this browser.`,
    goOn: (name: string) => `Go to ${name}`,
    elsewhere: "Founded it in another browser already? Do not found it again: save it as a file there, and",
    openFile: "open the file here",
  },

  seat: {
    tab: "Letters",
    short: { post: "waiting for the post", answer: "under attack", day: "", report: "report due", nothing: "" },
    toSend: (count: number) => `${counted(count, "letter")} to send`,
    send: (count: number) => (count > 1 ? "Send letters" : "Send a letter"),
    play: (day: number) => `Play day ${day}`,
    review: (day: number) => `Finish day ${day}`,
    giveOrders: "Give orders",
    beforePlaying: "Before you play the day",
    playing: "Its dice are rolled and its letters written at once. A day cannot be taken back.",
    playingEarly:
      "Some of your forces wait for a letter, and sit this day out. If it is about to come, take it in first.",
    answer: "Answer the attack",
    seeAttack: "See the attack",
    byDefault: (doubt: string) => `${doubt} Send that answer?`,
    answerSo: "Answer so",
    report: "Make your report",
    paste: "Take in the post",
    copyFor: (reader: string) => `Copy for ${reader}`,
    skipped: "Orders that were skipped",
    account: "All that has happened since your last day began",
    miss: "Miss this day",
    missWarning: (day: number) =>
      `Miss day ${day}? You collect nothing and are owed the day, and your standing orders answer any attack.`,
    history: "Your history's hash",
    overtaken: "This empire was played on in another tab, so that is what you see now.",
    notKept: "This browser refuses to store your empire. Save it as a file before you close the tab.",
  },

  mail: {
    next: "Next",
    toSend: "To send",
    to: (reader: string) => `To ${reader}`,
    how: "Send it in private, by mail or message.",
    copy: "Copy the letter",
    copyAgain: "Copy again",
    write: "Write a mail",
    sent: (count: number) => `${counted(count, "letter")} sent, in case one is lost`,
    awaited: "Awaited",
    kept: "Kept for later",
    from: (writer: string) => `From ${writer}`,
    nothing: "No letter is to be sent or awaited.",
    silent: "If somebody never answers, tell the organiser, who can strike them out in the next post.",
    subject: (title: string, from: string, to: string | null | undefined, isFounding: boolean) =>
      `${title}: ${to ? `a letter from ${from} to ${to}` : `the ${isFounding ? "founding" : "report"} of ${from}`}`,
    openIt: "Open this link in the browser that keeps your file, or paste it there:",
  },

  inbox: {
    heading: "Take in",
    label: "Paste a letter or a post, with the mail around it",
    reportsLabel: "Paste reports, with the mails around them",
    file: "or choose a file",
    noLink: "There is no link of Turnwright's in that text.",
    notALetter: (line: number) => `The link on line ${line} is not a letter.`,
    came: (writer: string) => `From ${writer}`,
    noNews: "It only brings your orbits up to date.",
    opened: "The galaxy is open. Day 1 is yours to play.",
  },

  astray: {
    heading: (from: string | null | undefined, to: string | null | undefined) =>
      from ? (to ? `A letter from ${from} to ${to}` : `A report of ${from}`) : "The organiser's post",
    ofGalaxy: (title: string) => `It belongs to the galaxy "${title}".`,
    noEmpire: (to: string) => `This browser does not keep ${to}, so nothing has been taken in.`,
    otherEmpire: (to: string, own: string) => `It is for ${to}, and you play ${own}. Nothing has been taken in.`,
    noOrganiser: "It is for the organiser, whose file is not in this browser.",
    noGalaxy: "This browser keeps no empire of that galaxy, so nothing has been taken in.",
    how: "If it is for you, copy it and paste it in the browser that keeps your file, or open your file here first.",
    copy: "Copy the link",
    openFile: "Open a file",
  },

  file: {
    heading: "Your file",
    about:
      "Only this browser has it, and nobody can rebuild it. Save it now and then, and to play in another browser open it there. Never play on in two. Keep it secret until the game is over.",
    save: "Save as a file",
    twoFiles: "You organise and play, and so have two files. The other is saved on its own page:",
    check: "The final check",
    of: (title: string, player: string | undefined) =>
      player ? `${player}, in ${title}` : `${title}: the organiser's file`,
    at: (day: number) => `It stands before day ${day}.`,
    gathers: (day: number) => (day ? `It gathers the reports of ${week(day)}.` : "It gathers the foundings."),
    same: "This browser has this very file.",
    newer: "This browser has an older copy, which this file carries on from.",
    older:
      "This browser has a newer copy. Going back to this one would write letters that contradict those already sent.",
    other: "This browser has a copy that has gone another way. Only the one whose letters you sent can be played on.",
    keep: "Keep it in this browser",
    replace: "Replace the browser's copy",
    openOwn: "Go to the browser's copy",
    missing: "This browser does not keep that file.",
    missingHow: "Open it in the browser where you played, or open a saved file here.",
  },

  desk: {
    kicker: "You organise this galaxy",
    invite: "1. Send everybody the galaxy",
    foundings: "2. Gather the foundings",
    reports: (day: number) => `The reports of ${week(day)}`,
    due: (day: number) =>
      `Each empire sends one once it has played day ${day}, a Friday. Saturday waits for your post.`,
    galaxyLink: "The galaxy's link",
    postLink: "The post's link, which every empire takes in",
    latest: (day: number) => (day ? `The post of ${week(day)}` : "The opening post"),
    earlier: "Earlier posts",
    come: "has come",
    waits: (missed: number) => (missed ? `awaited, and missing from the last ${counted(missed, "post")}` : "awaited"),
    strike: "Strike out",
    keep: "Keep in",
    struck: "to be struck out",
    open: "Open the galaxy",
    publish: (day: number) => `Make the post of ${week(day)}`,
    without: (names: string) => `No report has come from ${names}, so the last figures will stand.`,
    striking: (names: string) => `${names} will leave the game for good, with all planets and forces.`,
    final: "A post cannot be taken back.",
    anyway: "Make the post",
    foundOwn: (name: string) => `Found your own empire, ${name}`,
    playOwn: (name: string) => `Play ${name}`,
  },

  check: {
    heading: "The final check",
    about:
      "When the game is over, everybody shows their file. Open them all here: every empire is played again from its founding, and every letter is looked up in its writer's file.",
    files: "The empires' files",
    notAnEmpire: (name: string) => `${name} is not the file of an empire.`,
    verdicts: {
      holds: "Everything holds.",
      differs: "Something does not hold.",
      "cannot-check": "Nothing is wrong so far, but not all could be checked.",
    },
    checked: (days: number, pages: number) =>
      `${counted(days, "day was", "days were")} played again, and ${counted(pages, "page")} of letters compared.`,
    states: { holds: "holds", differs: "does not hold", "cannot-check": "not checked in full", missing: "no file yet" },
    remove: "Leave out",
  },
};
