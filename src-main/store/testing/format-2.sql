-- The dinner party's first scene as format 2 stores it. It must open in every later release.
PRAGMA application_id = 1095782482;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE characters (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "characters" VALUES('',0,'MRS. ORME','{"aliases":[],"colour":"#f5a65b","radius":0.25,"height":1.72,"pace":1.3,"wordsPerMinute":150,"sight":30}');
INSERT INTO "characters" VALUES('',1,'HUGH','{"aliases":[],"colour":"#5bb8e8","radius":0.25,"height":1.8,"pace":1.3,"wordsPerMinute":150,"sight":30}');
INSERT INTO "characters" VALUES('',2,'CANON','{"aliases":[],"colour":"#c792ea","radius":0.3,"height":1.7,"pace":1.3,"wordsPerMinute":150,"sight":30}');
INSERT INTO "characters" VALUES('',3,'DULCIE','{"aliases":[],"colour":"#7fd1a0","radius":0.25,"height":1.6,"pace":1.3,"wordsPerMinute":150,"sight":30}');
CREATE TABLE doors (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "doors" VALUES('dining room',0,'hall door','{"at":[1.1,7]}');
INSERT INTO "doors" VALUES('dining room',1,'garden door','{"at":[-4.74,4.5]}');
CREATE TABLE lines (
    owner TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, kind TEXT NOT NULL, speaker TEXT, text TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "lines" VALUES('s1',0,'l1','direction',NULL,'MRS. ORME is discovered by the fireplace. The CANON is discovered seated in the armchair. DULCIE is discovered by the sideboard.','{}');
INSERT INTO "lines" VALUES('s1',1,'l2','speech','MRS. ORME','Nine courses, Canon, and my brother did not speak through one of them. I have known him dull, but never so continuously.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',2,'l3','direction',NULL,'DULCIE clears the table.','{}');
INSERT INTO "lines" VALUES('s1',3,'l4','speech','CANON','He asked me for the salt. I thought that he put it very well.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',4,'l5','direction',NULL,'Enter HUGH from the garden.','{}');
INSERT INTO "lines" VALUES('s1',5,'l6','speech','HUGH','I have been walking round the lawn, Augusta, and I have come to a decision. It was behind the rhododendrons.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',6,'l7','direction',NULL,'HUGH moves the tray to the writing desk.','{}');
INSERT INTO "lines" VALUES('s1',7,'l8','speech','MRS. ORME','You came to one in the spring, and we had to have the drains up. What is it this time?','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',8,'l9','speech','HUGH','I cannot tell you while that girl is rattling. It is a very large decision, and it needs a hush to be brought out in.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',9,'l10','speech','CANON','I always find that if one sits perfectly still they pass off. I was very nearly a missionary once.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',10,'l11','speech','MRS. ORME','If it concerns the house, I forbid it. If it concerns the bishop''s niece, I have forbidden it already, and I do not like to repeat myself before the clergy.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',11,'l12','speech','HUGH','It is all written down. I knew that I should never get to the end of it aloud, with you in the room.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',12,'l13','direction',NULL,'HUGH crosses to the hall door.','{}');
INSERT INTO "lines" VALUES('s1',13,'l14','speech','HUGH','I left it here under the gong, where I thought that nobody could fail to hear of it.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',14,'l15','direction',NULL,'HUGH takes the letter.','{}');
INSERT INTO "lines" VALUES('s1',15,'l16','speech','HUGH','There. Four sides, and a postscript about the dog.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',16,'l17','direction',NULL,'HUGH gives the letter to MRS. ORME.','{}');
INSERT INTO "lines" VALUES('s1',17,'l18','speech','MRS. ORME','You have spelt irrevocable with one r. I am afraid that it cannot stand.','{"directions":[]}');
INSERT INTO "lines" VALUES('s1',18,'l19','speech','CANON','Might I see the part about the dog?','{"directions":[]}');
CREATE TABLE marks (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
CREATE TABLE models (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, glb TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "models" VALUES('',0,'pyramid.glb','Z2xURgIAAACcBAAAuAMAAEpTT057ImFzc2V0Ijp7ImdlbmVyYXRvciI6ImdsVEYtVHJhbnNmb3JtIHY0LjUuMSIsInZlcnNpb24iOiIyLjAifSwiYWNjZXNzb3JzIjpbeyJ0eXBlIjoiVkVDMyIsImNvbXBvbmVudFR5cGUiOjUxMjYsImNvdW50Ijo1LCJtYXgiOlsxLDMsMl0sIm1pbiI6Wy0xLDAsLTJdLCJidWZmZXJWaWV3IjoxLCJieXRlT2Zmc2V0IjowfSx7InR5cGUiOiJWRUMyIiwiY29tcG9uZW50VHlwZSI6NTEyNiwiY291bnQiOjUsImJ1ZmZlclZpZXciOjEsImJ5dGVPZmZzZXQiOjEyfSx7InR5cGUiOiJTQ0FMQVIiLCJjb21wb25lbnRUeXBlIjo1MTIzLCJjb3VudCI6MTIsImJ1ZmZlclZpZXciOjIsImJ5dGVPZmZzZXQiOjB9XSwiYnVmZmVyVmlld3MiOlt7ImJ1ZmZlciI6MCwiYnl0ZU9mZnNldCI6MTI0LCJieXRlTGVuZ3RoIjo3MH0seyJidWZmZXIiOjAsImJ5dGVPZmZzZXQiOjAsImJ5dGVMZW5ndGgiOjEwMCwiYnl0ZVN0cmlkZSI6MjAsInRhcmdldCI6MzQ5NjJ9LHsiYnVmZmVyIjowLCJieXRlT2Zmc2V0IjoxMDAsImJ5dGVMZW5ndGgiOjI0LCJ0YXJnZXQiOjM0OTYzfV0sInNhbXBsZXJzIjpbeyJ3cmFwUyI6MTA0OTcsIndyYXBUIjoxMDQ5N31dLCJ0ZXh0dXJlcyI6W3sic291cmNlIjowLCJzYW1wbGVyIjowfV0sImltYWdlcyI6W3sibWltZVR5cGUiOiJpbWFnZS9wbmciLCJidWZmZXJWaWV3IjowfV0sImJ1ZmZlcnMiOlt7ImJ5dGVMZW5ndGgiOjIwMH1dLCJtYXRlcmlhbHMiOlt7InBick1ldGFsbGljUm91Z2huZXNzIjp7ImJhc2VDb2xvclRleHR1cmUiOnsiaW5kZXgiOjB9fX1dLCJtZXNoZXMiOlt7InByaW1pdGl2ZXMiOlt7ImF0dHJpYnV0ZXMiOnsiUE9TSVRJT04iOjAsIlRFWENPT1JEXzAiOjF9LCJtb2RlIjo0LCJtYXRlcmlhbCI6MCwiaW5kaWNlcyI6Mn1dfV0sIm5vZGVzIjpbeyJ0cmFuc2xhdGlvbiI6WzcsMSwwXSwibWVzaCI6MH1dLCJzY2VuZXMiOlt7Im5vZGVzIjpbMF19XX0gyAAAAEJJTgAAAIC/AAAAAAAAAMAAAAA/AAAAPwAAgD8AAAAAAAAAwAAAAD8AAAA/AACAPwAAAAAAAABAAAAAPwAAAD8AAIC/AAAAAAAAAEAAAAA/AAAAPwAAAAAAAEBAAAAAAAAAAD8AAAA/AQAAAAQAAgABAAQAAwACAAQAAAADAAQAiVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR4AWPQ0Pj/HwAEGgJPvTvpxgAAAABJRU5ErkJgggAAAAAAAA==','{}');
CREATE TABLE moves (
    owner TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, who TEXT NOT NULL, kind TEXT NOT NULL, source TEXT NOT NULL,
           line TEXT NOT NULL, word INTEGER NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "moves" VALUES('s1',0,'m1','MRS. ORME','place','script','l1',0,'{"to":[3.682,2.847],"aim":{"piece":"fireplace"},"why":{"reasons":[{"rule":"Do not play against a wall, or on the lip of the stage","weight":5,"gain":1.627},{"rule":"The next speaker takes a strong area","weight":4,"gain":0.294}],"runnerUp":{"place":"up left","at":[3.838,4.792],"lostOn":"Do not play against a wall, or on the lip of the stage"},"direction":"MRS. ORME is discovered by the fireplace. The CANON is discovered seated in the armchair. DULCIE is discovered by the sideboard."}}');
INSERT INTO "moves" VALUES('s1',1,'m2','CANON','place','script','l1',0,'{"to":[2.9,1.88],"seat":"armchair","aim":{"piece":"armchair"},"why":{"reasons":[],"direction":"MRS. ORME is discovered by the fireplace. The CANON is discovered seated in the armchair. DULCIE is discovered by the sideboard."}}');
INSERT INTO "moves" VALUES('s1',2,'m3','DULCIE','place','script','l1',0,'{"to":[-4.081,6.011],"aim":{"piece":"sideboard"},"why":{"reasons":[{"rule":"Attendants keep to the edge and upstage","weight":4,"gain":0.502},{"rule":"Balance the picture","weight":2,"gain":0.161},{"rule":"Keep the doors clear","weight":6,"gain":0.141},{"rule":"Listeners give the speaker the focus","weight":2,"gain":0.045}],"runnerUp":{"place":"up right centre","at":[-1.925,6.247],"lostOn":"Attendants keep to the edge and upstage"},"direction":"MRS. ORME is discovered by the fireplace. The CANON is discovered seated in the armchair. DULCIE is discovered by the sideboard."}}');
INSERT INTO "moves" VALUES('s1',3,'m4','HUGH','enter','script','l5',0,'{"to":[0.604,2.546],"door":"garden door","why":{"reasons":[{"rule":"Talk at a social distance","weight":7,"gain":6.185},{"rule":"Two who share a scene stand level","weight":4,"gain":2.332},{"rule":"Do not play against a wall, or on the lip of the stage","weight":5,"gain":1.446},{"rule":"The speaker must be seen","weight":60,"gain":1.081}],"runnerUp":{"place":"down left centre","at":[0.955,1.492],"lostOn":"Two who share a scene stand level"},"direction":"Enter HUGH from the garden.","way":{"reasons":[{"rule":"Take the shorter way round","weight":1,"gain":2.175}],"runnerUp":{"place":"above the dining table","at":[-0.918,5.251],"lostOn":"Take the shorter way round"}}}}');
INSERT INTO "moves" VALUES('s1',4,'m5','MRS. ORME','cross','planner','l11',0,'{"to":[1.537,1.523],"why":{"reasons":[{"rule":"Change the picture as the talk goes on","weight":9,"gain":9},{"rule":"Talk at a social distance","weight":7,"gain":6.132},{"rule":"The speaker must be seen","weight":60,"gain":3.042},{"rule":"Two who share a scene stand level","weight":4,"gain":2.232},{"rule":"Do not play against a wall, or on the lip of the stage","weight":5,"gain":1.536}],"runnerUp":{"place":"left centre","at":[1.883,2.934],"lostOn":"Talk at a social distance"},"way":{"reasons":[{"rule":"Take the shorter way round","weight":1,"gain":0.537}],"runnerUp":{"place":"below the armchair","at":[3.232,1.315],"lostOn":"Take the shorter way round"}}}}');
INSERT INTO "moves" VALUES('s1',5,'m6','HUGH','cross','planner','l11',0,'{"to":[-1.603,1.599],"misses":"MRS. ORME","pulls":[{"rule":"Keep away from what you fear","cause":"MRS. ORME","densities":[{"distance":0,"points":[[0,0],[1,1],[1.5,0]]},{"distance":1.5,"points":[[0,0],[0.75,1],[1.125,0]]},{"distance":3,"points":[[0,1]]}]}],"why":{"reasons":[{"rule":"Back off when what you fear comes close","weight":4,"gain":4},{"rule":"The speaker must be seen","weight":60,"gain":2.223},{"rule":"Stand well off from what you fear","weight":6,"gain":1.932},{"rule":"Two who share a scene stand level","weight":4,"gain":0.681},{"rule":"Use the whole stage","weight":2.5,"gain":0.491}],"runnerUp":{"place":"down centre","at":[-0.565,1.978],"lostOn":"Stand well off from what you fear"},"way":{"reasons":[{"rule":"Keep away from what you fear","weight":1,"gain":1}]}}}');
INSERT INTO "moves" VALUES('s1',6,'m7','HUGH','cross','script','l13',0,'{"to":[0.291,6.412],"via":[[-2.851,5.099]],"aim":{"door":"hall door"},"why":{"reasons":[{"rule":"The speaker must be seen","weight":60,"gain":4.01},{"rule":"The next speaker takes a strong area","weight":4,"gain":0.099},{"rule":"Go no farther than you need","weight":2.5,"gain":0.072},{"rule":"Balance the picture","weight":2,"gain":0.056}],"runnerUp":{"place":"up left centre","at":[1.409,6.049],"lostOn":"The speaker must be seen"},"direction":"HUGH crosses to the hall door.","way":{"reasons":[{"rule":"Tendencies choose the way round","weight":8,"gain":1.079}],"runnerUp":{"place":"the shortest way","at":[-0.052,3.778],"lostOn":"Tendencies choose the way round"}}}}');
INSERT INTO "moves" VALUES('s1',7,'m8','MRS. ORME','cross','planner','l18',0,'{"to":[0.479,2.016],"why":{"reasons":[{"rule":"Change the picture as the talk goes on","weight":9,"gain":9},{"rule":"Talk at a social distance","weight":7,"gain":9.821},{"rule":"Two who share a scene stand level","weight":4,"gain":3.314},{"rule":"Do not play against a wall, or on the lip of the stage","weight":5,"gain":1.424},{"rule":"Go no farther than you need","weight":2.5,"gain":1.402}],"runnerUp":{"place":"down left","at":[3.922,1.018],"lostOn":"The next speaker takes a strong area"}}}');
CREATE TABLE pieces (
    owner TEXT NOT NULL, position INTEGER NOT NULL, name TEXT NOT NULL, use TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "pieces" VALUES('dining room',0,'dining table','solid','{"outline":[[-2.6,4],[-0.2,4],[-0.2,5],[-2.6,5]],"height":0.76}');
INSERT INTO "pieces" VALUES('dining room',1,'sideboard','solid','{"outline":[[-4.1,6.45],[-2.3,6.45],[-2.3,6.95],[-4.1,6.95]],"height":0.9,"model":"pyramid.glb"}');
INSERT INTO "pieces" VALUES('dining room',2,'writing desk','solid','{"outline":[[-4.55,1.35],[-3.85,1.35],[-3.85,2.65],[-4.55,2.65]],"height":0.76}');
INSERT INTO "pieces" VALUES('dining room',3,'armchair','seat','{"outline":[[2.5,1.6],[3.3,1.6],[3.3,2.4],[2.5,2.4]],"height":0.9}');
INSERT INTO "pieces" VALUES('dining room',4,'fireplace','solid','{"outline":[[4.3,3.05],[4.7,3.05],[4.7,4.55],[4.3,4.55]],"height":1.2}');
INSERT INTO "pieces" VALUES('dining room',5,'hall table','solid','{"outline":[[1.9,6.48],[2.7,6.48],[2.7,6.93],[1.9,6.93]],"height":0.8}');
CREATE TABLE scenes (
    owner TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, title TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "scenes" VALUES('',0,'s1','INT. THE DINING ROOM - NIGHT','{"set":"dining room","composed":true,"remarks":[{"id":"r1","kind":"light","number":"1","text":"Candles up","line":"l2","word":0}],"pauses":[],"focus":[],"requirements":[{"id":"q1","who":"CANON","line":"l2","until":"l2","must":true,"sense":"hear","whom":"MRS. ORME"}],"plans":[{"id":"p1","who":"CANON","line":"l2","until":"l2","text":"import business; pursue pace() persistent;"}],"shots":[{"id":"c1","start":{"line":"l2","word":0,"after":0},"kind":"master","subjects":["HUGH"],"keys":[]}],"covered":false,"versions":[],"accepted":[],"byHand":false}');
CREATE TABLE sets (
    owner TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, audience TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "sets" VALUES('',0,'dining room','proscenium','{"floor":[[-5,0],[5,0],[4.6,7],[-4.6,7]],"props":[{"name":"tray","at":[-2.6,6.6]},{"name":"soup plate","at":[-2.3,4.8]},{"name":"fish plate","at":[-1.5,4.85]},{"name":"wine glass","at":[-0.5,4.8]},{"name":"decanter","at":[-0.4,4.25]},{"name":"letter","at":[2.1,6.6]}]}');
CREATE TABLE show (
    owner TEXT NOT NULL, position INTEGER NOT NULL, title TEXT NOT NULL, knowledge TEXT NOT NULL, details TEXT NOT NULL,
    PRIMARY KEY (owner, position)
  ) STRICT;
INSERT INTO "show" VALUES('',0,'Thirteen at Table','DULCIE is_a servant.
HUGH fears "MRS. ORME".
','{"seed":1,"units":"m","gaits":[],"behaviour":"// Dulcie''s own business, and the scene change that the coach teaches to whoever plays her.\n\ntask reset \"set the room for coffee\" {\n  step strike_the_letter;\n  step lay_the_tray;\n  step stand \"stand by the sideboard\" does go(sideboard);\n\n  strike_the_letter before stand;\n  lay_the_tray achieves \"have the tray ready for the coffee\" when rests_on(tray, \"dining table\") for end;\n  strike_the_letter achieves \"have the letter where the next scene finds it\" when rests_on(letter, \"writing desk\") for end;\n  lay_the_tray before stand;\n  stand achieves \"be in place for the curtain\" when at(sideboard) for end;\n}\n\ntask strike_the_letter \"strike the letter\" {\n  step fetch \"take the letter\" does take(letter);\n  step set \"put it on the writing desk\" does put(letter, \"writing desk\");\n  fetch achieves \"have the letter in hand\" when has(letter) for set;\n}\n\ntask lay_the_tray \"lay the tray\" {\n  step fetch \"take the tray\" does take(tray);\n  step set \"put it on the dining table\" does put(tray, \"dining table\");\n  fetch achieves \"have the tray in hand\" when has(tray) for set;\n}\n","idioms":"","rig":{"sensor":36,"aspect":1.778},"strays":[]}');
COMMIT;
