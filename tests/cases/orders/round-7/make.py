import json,collections
for g in "galaxy2 hive galax sectors".split():
    c=collections.Counter()
    with open(g+".jsonl","w") as o:
        for l in open(g+".src").read().splitlines():
            if l[0]=="#": k=l[1:]; continue
            t,_,m=l.partition(" => ")
            assert bool(m)!=k.startswith("not-"),l
            c[k]+=1
            o.write(json.dumps({"text":t.replace("\\n","\n"),"means":m.split(" ; ") if m else [],"kind":k},ensure_ascii=False)+"\n")
    print(g,sum(c.values()),dict(c))
