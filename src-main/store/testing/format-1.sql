-- The saloon sample as format 1 stores it. It must open in every later release.
PRAGMA application_id = 1095782482;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE characters (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "characters" VALUES('',0,'WADE','{"aliases":[],"colour":"#5bb8e8","radius":0.25,"height":1.85,"pace":1.3,"wordsPerMinute":150,"start":[-0.2,3.4]}');
INSERT INTO "characters" VALUES('',1,'CROWLEY','{"aliases":[],"colour":"#f5a65b","radius":0.3,"height":1.78,"pace":1.3,"wordsPerMinute":150,"start":[2,3]}');
INSERT INTO "characters" VALUES('',2,'MISS JUNE','{"aliases":["JUNE"],"colour":"#f07f9a","radius":0.25,"height":1.65,"pace":1.3,"wordsPerMinute":150,"start":[0.9,4.6]}');
CREATE TABLE doors (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "doors" VALUES('saloon',0,'street door','{"at":[-5,3],"kind":"door"}');
INSERT INTO "doors" VALUES('saloon',1,'kitchen door','{"at":[5,4.3],"kind":"door"}');
CREATE TABLE lines (
    owner TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, kind TEXT NOT NULL, speaker TEXT, text TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "lines" VALUES('s1',0,'l1','speech','CROWLEY','One more, Miss June, and pour it slow. I like to watch you not look at me.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',1,'l2','speech','MISS JUNE','The bottle is empty, Mr Crowley, and so is my patience. You have already put one boot through my floor tonight.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',2,'l3','speech','WADE','The lady is closing up. I would take it kindly if you were on the other side of the door when she does.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',3,'l4','speech','CROWLEY','Why, it talks! Three years you have stood in here holding that hat, and I took you for a peg.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',4,'l5','speech','WADE','I have been saving up. Good night, Crowley.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',5,'l6','speech','CROWLEY','This town has one street, cowboy. I shall be in it.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',6,'l7','direction',NULL,'CROWLEY exits to the street.','{}');
INSERT INTO "lines" VALUES('s1',7,'l8','speech','MISS JUNE','That was fourteen words in a row, Wade, and then some more. There is coffee on the stove, if you have any left over.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',8,'l9','speech','WADE','I have thought about it a good deal, ma''am. The coffee. Most days.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',9,'l10','speech','MISS JUNE','And what did you decide?','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',10,'l11','speech','WADE','That I left a gate open.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',11,'l12','direction',NULL,'WADE exits to the street.','{}');
INSERT INTO "lines" VALUES('s1',12,'l13','speech','MISS JUNE','Three years, and it is always that same gate.','{"directions":[{"word":0,"text":"sadly"}]}');
INSERT INTO "lines" VALUES('s1',13,'l14','direction',NULL,'MISS JUNE exits to the kitchen.','{}');
CREATE TABLE marks (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
CREATE TABLE moves (
    owner TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, who TEXT NOT NULL, kind TEXT NOT NULL, source TEXT NOT NULL,
           line TEXT NOT NULL, word INTEGER NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "moves" VALUES('s1',0,'m1','CROWLEY','exit','script','l7',0,'{"via":[[-0.2,4.63]],"door":"street door","gait":"stamp+bowlegged","speed":1.333,"pulls":[{"rule":"Give those you hate a wide berth","cause":"WADE","densities":[{"distance":0,"points":[[0,0],[0.5,1],[0.75,0]]},{"distance":1.25,"points":[[0,0],[0.375,1],[0.5625,0]]},{"distance":2.5,"points":[[0,1]]}]},{"rule":"Be drawn to those you desire","cause":"MISS JUNE","densities":[{"distance":1,"points":[[0,1]]},{"distance":2.5,"points":[[0,0],[-0.8,1],[-1.2000000000000002,0]]},{"distance":5,"points":[[0,1]]}]},{"rule":"Walk wide of hazards","cause":"stove","densities":[{"distance":0,"points":[[0,0],[0.7000000000000001,1],[1.05,0]]},{"distance":1,"points":[[0,0],[0.525,1],[0.7875000000000001,0]]},{"distance":2,"points":[[0,1]]}]},{"rule":"Walk wide of hazards","cause":"hole in the floor","densities":[{"distance":0,"points":[[0,0],[0.7000000000000001,1],[1.05,0]]},{"distance":1,"points":[[0,0],[0.525,1],[0.7875000000000001,0]]},{"distance":2,"points":[[0,1]]}]}],"why":{"reasons":[],"direction":"CROWLEY exits to the street.","way":{"reasons":[{"rule":"Tendencies choose the way round","weight":8,"gain":1.041},{"rule":"Give those you hate a wide berth","weight":1,"gain":0.5},{"rule":"Be drawn to those you desire","weight":1,"gain":0.8},{"rule":"Walk wide of hazards","weight":1,"gain":0.7000000000000001}],"runnerUp":{"place":"above the stove","at":[-1.683,5.499],"lostOn":"Take the shorter way round"}},"gait":[{"rule":"The angry stamp","weight":1,"gain":1},{"rule":"The bowlegged roll","weight":1,"gain":1}]}}');
INSERT INTO "moves" VALUES('s1',1,'m2','MISS JUNE','cross','planner','l8',0,'{"to":[0.962,3.063],"pulls":[{"rule":"Be drawn to those you desire","cause":"WADE","densities":[{"distance":1,"points":[[0,1]]},{"distance":2.5,"points":[[0,0],[-0.8,1],[-1.2000000000000002,0]]},{"distance":5,"points":[[0,1]]}]}],"why":{"reasons":[{"rule":"Change the picture as the talk goes on","weight":9,"gain":9},{"rule":"Talk at a social distance","weight":7,"gain":4.8},{"rule":"Stand close to those you desire","weight":6,"gain":4.122},{"rule":"Two who share a scene stand level","weight":4,"gain":2.619},{"rule":"Go no farther than you need","weight":2.5,"gain":1.251}],"runnerUp":{"place":"down left centre","at":[1.442,2.108],"lostOn":"Two who share a scene stand level"},"way":{"reasons":[{"rule":"Take the shorter way round","weight":1,"gain":1.778},{"rule":"Tendencies choose the way round","weight":8,"gain":1.071},{"rule":"The speaker crosses below standing listeners","weight":2,"gain":1},{"rule":"Be drawn to those you desire","weight":1,"gain":0.8}],"runnerUp":{"place":"right of Wade","at":[-1.334,3.38],"lostOn":"Take the shorter way round"}}}}');
INSERT INTO "moves" VALUES('s1',2,'m3','WADE','exit','script','l12',0,'{"door":"street door","gait":"brisk","speed":1.625,"pulls":[{"rule":"Pass close to those you like","cause":"MISS JUNE","densities":[{"distance":0.8,"points":[[0,1]]},{"distance":2,"points":[[0,0],[-0.5,1],[-0.75,0]]},{"distance":4,"points":[[0,1]]}]},{"rule":"Walk wide of hazards","cause":"stove","densities":[{"distance":0,"points":[[0,0],[0.7000000000000001,1],[1.05,0]]},{"distance":1,"points":[[0,0],[0.525,1],[0.7875000000000001,0]]},{"distance":2,"points":[[0,1]]}]},{"rule":"Walk wide of hazards","cause":"hole in the floor","densities":[{"distance":0,"points":[[0,0],[0.7000000000000001,1],[1.05,0]]},{"distance":1,"points":[[0,0],[0.525,1],[0.7875000000000001,0]]},{"distance":2,"points":[[0,1]]}]}],"why":{"reasons":[],"direction":"WADE exits to the street.","way":{"reasons":[{"rule":"Take the shorter way round","weight":1,"gain":1.603},{"rule":"Pass close to those you like","weight":1,"gain":0.5},{"rule":"Walk wide of hazards","weight":1,"gain":0.7000000000000001}],"runnerUp":{"place":"below the hole in the floor","at":[-2.089,0.795],"lostOn":"Take the shorter way round"}},"gait":[{"rule":"The shy walk quickly","weight":1,"gain":1}]}}');
INSERT INTO "moves" VALUES('s1',3,'m4','MISS JUNE','exit','script','l14',0,'{"door":"kitchen door","gait":"shuffle","speed":0.78,"why":{"reasons":[],"direction":"MISS JUNE exits to the kitchen.","way":{"reasons":[{"rule":"Take the shorter way round","weight":1,"gain":2.88},{"rule":"Tendencies choose the way round","weight":8,"gain":0.054}],"runnerUp":{"place":"below the card table","at":[2.967,1.476],"lostOn":"Take the shorter way round"}},"gait":[{"rule":"The sad shuffle","weight":1,"gain":1}]}}');
CREATE TABLE pieces (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, use TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "pieces" VALUES('saloon',0,'bar counter','solid','{"outline":[[0.7,5.3],[3.7,5.3],[3.7,5.9],[0.7,5.9]],"height":1.1,"facing":-1.571}');
INSERT INTO "pieces" VALUES('saloon',1,'stove','solid','{"outline":[[-3,4.35],[-2.2,4.35],[-2.2,5.05],[-3,5.05]],"height":1,"facing":-1.571}');
INSERT INTO "pieces" VALUES('saloon',2,'hole in the floor','solid','{"outline":[[-2.5,1.7],[-2.05,1.45],[-1.55,1.65],[-1.45,2.15],[-1.85,2.5],[-2.4,2.3]],"height":0}');
INSERT INTO "pieces" VALUES('saloon',3,'card table','solid','{"outline":[[3.85,2.2],[3.78,2.48],[3.58,2.68],[3.3,2.75],[3.03,2.68],[2.82,2.48],[2.75,2.2],[2.82,1.93],[3.02,1.72],[3.3,1.65],[3.58,1.72],[3.78,1.92]],"height":0.75}');
INSERT INTO "pieces" VALUES('saloon',4,'chair','seat','{"outline":[[3.96,2.21],[4.39,1.96],[4.64,2.39],[4.21,2.64]],"height":0.85,"facing":-2.094}');
INSERT INTO "pieces" VALUES('saloon',5,'piano','solid','{"outline":[[-1.75,6.33],[-0.25,6.33],[-0.25,6.98],[-1.75,6.98]],"height":1.25,"facing":-1.571}');
CREATE TABLE scenes (
    owner TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, title TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "scenes" VALUES('',0,'s1','INT. THE DRY GULCH SALOON - NIGHT','{"set":"saloon","composed":true,"remarks":[],"pauses":[],"focus":[],"versions":[],"accepted":[],"byHand":false}');
CREATE TABLE sets (
    owner TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, audience TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "sets" VALUES('',0,'saloon','proscenium','{"floor":[[-5,0],[5,0],[5,7],[-5,7]],"props":[]}');
CREATE TABLE show (
    owner TEXT NOT NULL, position INTEGER NOT NULL, title TEXT NOT NULL, knowledge TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "show" VALUES('',0,'Last Call at the Dry Gulch','WADE is_a hero.
CROWLEY is_a villain.
every villain hates every hero.
every hero hates every villain.

WADE likes "MISS JUNE".
CROWLEY desires "MISS JUNE".
"MISS JUNE" desires WADE.
"MISS JUNE" fears CROWLEY.

WADE is shy.
CROWLEY is angry.
CROWLEY is bowlegged.
','{"seed":1,"units":"m"}');
COMMIT;
