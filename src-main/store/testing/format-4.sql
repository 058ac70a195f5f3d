-- An imported scene with one correction, as format 4 stores it. It must open in every later release.
PRAGMA application_id = 1095782482;
PRAGMA user_version = 4;
BEGIN TRANSACTION;
CREATE TABLE characters (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "characters" VALUES('',0,'MARTA','{"aliases":[],"colour":"#f5a65b","radius":0.25,"height":1.7,"pace":1.3,"wordsPerMinute":150,"sight":30}');
INSERT INTO "characters" VALUES('',1,'OSKAR','{"aliases":[],"colour":"#5bb8e8","radius":0.25,"height":1.7,"pace":1.3,"wordsPerMinute":150,"sight":30}');
CREATE TABLE doors (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "doors" VALUES('Set 1',0,'wing DR','{"at":[-5,1.2],"kind":"wing"}');
INSERT INTO "doors" VALUES('Set 1',1,'wing DL','{"at":[5,1.2],"kind":"wing"}');
INSERT INTO "doors" VALUES('Set 1',2,'wing UR','{"at":[-5,5.7],"kind":"wing"}');
INSERT INTO "doors" VALUES('Set 1',3,'wing UL','{"at":[5,5.7],"kind":"wing"}');
CREATE TABLE lines (
    owner TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, kind TEXT NOT NULL, speaker TEXT, text TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "lines" VALUES('s1',0,'l1','direction',NULL,'An inn. A table R. Enter Marta and Oskar.','{}');
INSERT INTO "lines" VALUES('s1',1,'l2','speech','MARTA','The ferry is late again, and the soup will not wait for it.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',2,'l3','speech','OSKAR','Let it boil. I have carried that trunk far enough for one day.','{"directions":[{"word":3,"text":"Sits."}]}');
INSERT INTO "lines" VALUES('s1',3,'l4','speech','MARTA','You carried it from the gate.','{"directions":[{"word":6,"text":"Crosses to the table."}]}');
INSERT INTO "lines" VALUES('s1',4,'l5','speech','OSKAR','It is a long garden, and uphill.','{"directions":[{"word":7,"text":"Rises."}]}');
INSERT INTO "lines" VALUES('s1',5,'l8','direction',NULL,'HORN. Three blasts, far off.','{}');
INSERT INTO "lines" VALUES('s1',6,'l7','speech','MARTA','There it is now.','{"directions":[{"word":4,"text":"Exit."}]}');
CREATE TABLE marks (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
CREATE TABLE models (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, glb TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
CREATE TABLE moves (
    owner TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, who TEXT NOT NULL, kind TEXT NOT NULL, source TEXT NOT NULL,
           line TEXT NOT NULL, word INTEGER NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "moves" VALUES('s1',0,'m1','MARTA','enter','script','l1',0,'{"to":[0.123,2.113],"door":"wing UL","why":{"reasons":[{"rule":"Do not play against a wall, or on the lip of the stage","weight":5,"gain":1.745},{"rule":"The next speaker takes a strong area","weight":4,"gain":1.011},{"rule":"Keep the doors clear","weight":6,"gain":0.716},{"rule":"A lead enters upstage, facing the house","weight":1.5,"gain":0.482},{"rule":"A lead makes strong moves","weight":1.5,"gain":0.248}],"runnerUp":{"place":"down left centre","at":[0.955,1.492],"lostOn":"The next speaker takes a strong area"},"direction":"An inn. A table R. Enter Marta and Oskar.","way":{"reasons":[{"rule":"Take the shorter way round","weight":1,"gain":0.628}],"runnerUp":{"place":"below the bench","at":[3.615,2.341],"lostOn":"Take the shorter way round"}}}}');
INSERT INTO "moves" VALUES('s1',1,'m2','OSKAR','enter','script','l1',0,'{"to":[1.508,2.6],"door":"wing UL","why":{"reasons":[{"rule":"Talk at a social distance","weight":7,"gain":2.409},{"rule":"Do not play against a wall, or on the lip of the stage","weight":5,"gain":1.792},{"rule":"Two who share a scene stand level","weight":4,"gain":1.294},{"rule":"The speaker must be seen","weight":60,"gain":0.851}],"runnerUp":{"place":"down left centre","at":[1.953,1.59],"lostOn":"Make an entrance, but not a march"},"direction":"An inn. A table R. Enter Marta and Oskar.","way":{"reasons":[{"rule":"Take the shorter way round","weight":1,"gain":0.557}],"runnerUp":{"place":"below the bench","at":[3.848,2.978],"lostOn":"Take the shorter way round"}}}}');
INSERT INTO "moves" VALUES('s1',2,'m3','OSKAR','sit','script','l3',3,'{"to":[2.39,3.184],"seat":"bench","why":{"reasons":[{"rule":"Talk at a social distance","weight":7,"gain":1.201},{"rule":"Go no farther than you need","weight":2.5,"gain":0.119},{"rule":"The next speaker takes a strong area","weight":4,"gain":0.113},{"rule":"Balance the picture","weight":2,"gain":0.076}],"direction":"Sits."}}');
INSERT INTO "moves" VALUES('s1',3,'m4','MARTA','cross','script','l4',6,'{"to":[-1.559,2.842],"aim":{"piece":"table"},"why":{"reasons":[{"rule":"Talk at a social distance","weight":7,"gain":4.125},{"rule":"Finish the move on your own line","weight":5,"gain":2.49},{"rule":"Go no farther than you need","weight":2.5,"gain":0.712},{"rule":"Drift towards the door before an exit","weight":3,"gain":0.456}],"runnerUp":{"place":"down right","at":[-2.216,2.146],"lostOn":"Talk at a social distance"},"direction":"Crosses to the table."}}');
INSERT INTO "moves" VALUES('s1',4,'m5','OSKAR','rise','script','l5',7,'{"why":{"reasons":[],"direction":"Rises."}}');
INSERT INTO "moves" VALUES('s1',5,'m6','MARTA','exit','script','l7',4,'{"door":"wing DR","why":{"reasons":[{"rule":"Leave by the nearest door","weight":3,"gain":1.045}],"runnerUp":{"place":"the wing UR","at":[-5,5.7],"lostOn":"Leave by the nearest door"},"direction":"Exit.","way":{"reasons":[{"rule":"Take the shorter way round","weight":1,"gain":0.732}],"runnerUp":{"place":"above the table","at":[-3.549,3.435],"lostOn":"Take the shorter way round"}}}}');
CREATE TABLE pieces (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, use TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "pieces" VALUES('Set 1',0,'table','solid','{"outline":[[-3.3,2.625],[-2.2,2.625],[-2.2,3.375],[-3.3,3.375]],"height":0.72,"facing":-1.571}');
INSERT INTO "pieces" VALUES('Set 1',1,'bench','seat','{"outline":[[1.921,3.051],[3.431,2.524],[3.579,2.949],[2.069,3.476]],"height":0.45,"facing":-1.907}');
CREATE TABLE recordings (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, data TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
CREATE TABLE scenes (
    owner TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, title TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "scenes" VALUES('',0,'s1','Act 1','{"set":"Set 1","composed":true,"remarks":[],"pauses":[],"focus":[],"requirements":[],"plans":[],"shots":[],"covered":false,"versions":[],"accepted":[],"byHand":false}');
CREATE TABLE sets (
    owner TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, audience TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "sets" VALUES('',0,'Set 1','proscenium','{"floor":[[-5,0],[5,0],[5,7],[-5,7]],"props":[]}');
CREATE TABLE show (
    owner TEXT NOT NULL, position INTEGER NOT NULL, title TEXT NOT NULL, knowledge TEXT NOT NULL, details TEXT NOT NULL, manuscript TEXT,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "show" VALUES('',0,'Untitled','','{"seed":1,"units":"m","gaits":[],"behaviour":"","idioms":"","rig":{"sensor":36,"aspect":1.778},"review":{"file":"play.txt","words":{"speech":48,"direction":21,"heading":2,"skipped":0},"skipped":[],"doubts":[],"merges":[],"warnings":[],"corrections":[{"kind":"strike","says":"Horn is nobody, and each of those speeches is a direction.","labels":["HORN"],"as":"direction"}]},"strays":[]}','{"paragraphs":[{"runs":[{"text":"ACT I"}],"row":1},{"runs":[{"text":"[An inn. A table R. Enter Marta and Oskar.]"}],"row":3},{"runs":[{"text":"MARTA. The ferry is late again, and the soup will not wait for it."}],"row":5},{"runs":[{"text":"OSKAR. Let it boil. [Sits.] I have carried that trunk far enough for one day."}],"row":7},{"runs":[{"text":"MARTA. You carried it from the gate. [Crosses to the table.]"}],"row":9},{"runs":[{"text":"OSKAR. It is a long garden, and uphill. [Rises.]"}],"row":11},{"runs":[{"text":"HORN. Three blasts, far off."}],"row":13},{"runs":[{"text":"MARTA. There it is now. [Exit.]"}],"row":15}],"wrapped":true}');
COMMIT;
