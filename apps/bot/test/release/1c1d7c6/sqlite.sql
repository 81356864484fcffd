-- Written by release 1c1d7c6 on SQLite, through its commands and buttons. It never changes.
BEGIN TRANSACTION;
CREATE TABLE answers (
    game_id text not null, round integer not null, user_id text not null, guild_id text, mode text not null,
    correct integer not null, points integer not null, answered_at bigint not null, standing text not null, level integer, response text, slip text, spent_ms integer,
    primary key (game_id, round, user_id));
INSERT INTO "answers" VALUES('1d863fd2d67b4a4f',1,'3001','1001','row-sums',1,120,1772452800000,'contested',2,'{"code":"verbatim","text":"42"}',NULL,0);
INSERT INTO "answers" VALUES('1d863fd2d67b4a4f',1,'3002','1001','row-sums',0,0,1772452800000,'contested',2,'{"code":"verbatim","text":"38"}','miscount',0);
INSERT INTO "answers" VALUES('fc6b1605068c4c41',1,'3001','1001','odd-line-out',1,0,1772452820000,'practice',4,'{"code":"row","row":2}',NULL,0);
INSERT INTO "answers" VALUES('fc6b1605068c4c41',2,'3001','1001','odd-line-out',1,0,1772452820000,'practice',4,'{"code":"row","row":1}',NULL,0);
INSERT INTO "answers" VALUES('fc6b1605068c4c41',1,'3002','1001','odd-line-out',0,0,1772452820000,'practice',4,'{"code":"row","row":1}','good-row',0);
INSERT INTO "answers" VALUES('practice-1001',1,'3001','1001','row-sums',1,0,1772539200000,'practice',4,'{"code":"verbatim","text":"191"}',NULL,0);
INSERT INTO "answers" VALUES('practice-1001',2,'3001','1001','row-sums',1,0,1772539200000,'practice',4,'{"code":"verbatim","text":"228"}',NULL,0);
INSERT INTO "answers" VALUES('practice-1001',3,'3001','1001','row-sums',1,0,1772539200000,'practice',5,'{"code":"verbatim","text":"228"}',NULL,0);
INSERT INTO "answers" VALUES('7f0aa445a580cf6f',1,'3001','1002','next-move',0,0,1772539200000,'pending',2,'{"code":"verbatim","text":"A"}','half-a-move',0);
CREATE TABLE assignments (
    id text primary key, guild_id text not null, skill text not null, difficulty text not null,
    questions integer not null, due_at bigint not null, set_at bigint not null);
INSERT INTO "assignments" VALUES('fc6b1605068c4c41','1001','odd-line-out','medium',2,1772712020000,1772452820000);
CREATE TABLE daily_attempts (
    scope text not null, date text not null, user_id text not null, hints integer not null,
    misses integer not null, points integer not null, solved_at bigint, boards text, shared_points integer,
    primary key (scope, date, user_id));
INSERT INTO "daily_attempts" VALUES('1001','2026-03-02','3001',0,0,100,1772452820000,'{"version":2,"own":{"entries":{"0":3,"3":10,"4":6,"5":2},"earlier":[{}],"changes":1,"given":[],"hints":0,"stages":0,"hint":null,"advice":[],"misses":0,"tried":[]},"easier":{"entries":{},"earlier":[],"changes":0,"given":[],"hints":0,"stages":0,"hint":null,"advice":[],"misses":0,"tried":[]}}',NULL);
INSERT INTO "daily_attempts" VALUES('1001','2026-03-02','3002',0,0,50,1772452820000,'{"version":2,"own":{"entries":{},"earlier":[],"changes":0,"given":[],"hints":0,"stages":0,"hint":null,"advice":[],"misses":0,"tried":[]},"easier":{"entries":{"6":32,"8":12},"earlier":[{}],"changes":1,"given":[],"hints":0,"stages":0,"hint":null,"advice":[],"misses":0,"tried":[]}}',NULL);
INSERT INTO "daily_attempts" VALUES('1001','2026-03-03','3001',0,0,0,NULL,'{"version":2,"own":{"entries":{"1":30,"3":777},"earlier":[{},{"1":30}],"changes":2,"given":[],"hints":1,"stages":1,"hint":{"cell":3,"stage":1},"advice":[{"code":"look-at-line","line":{"kind":"row","index":0}}],"misses":0,"tried":[]},"easier":{"entries":{},"earlier":[],"changes":0,"given":[],"hints":0,"stages":0,"hint":null,"advice":[],"misses":0,"tried":[]}}',NULL);
INSERT INTO "daily_attempts" VALUES('1001','2026-03-03','3002',0,0,0,NULL,'{"version":2,"own":{"entries":{},"earlier":[],"changes":0,"given":[],"hints":0,"stages":0,"hint":null,"advice":[],"misses":0,"tried":[]},"easier":{"entries":{"0":26},"earlier":[{}],"changes":1,"given":[],"hints":0,"stages":0,"hint":null,"advice":[],"misses":0,"tried":[]}}',NULL);
INSERT INTO "daily_attempts" VALUES('1004','2026-03-03','3002',0,0,100,1772539200000,'{"version":2,"own":{"entries":{"3":24,"4":20,"6":18,"8":16,"13":26},"earlier":[{}],"changes":1,"given":[],"hints":0,"stages":0,"hint":null,"advice":[],"misses":0,"tried":[]},"easier":{"entries":{},"earlier":[],"changes":0,"given":[],"hints":0,"stages":0,"hint":null,"advice":[],"misses":0,"tried":[]}}',NULL);
CREATE TABLE daily_puzzles (
    scope text not null, date text not null, puzzle text not null, easier text,
    primary key (scope, date));
INSERT INTO "daily_puzzles" VALUES('1001','2026-03-02','{"version":2,"difficulty":"easy","clues":[["_","8","7"],["_","_","_"],["5","4","9"]],"solution":[["3","8","7"],["10","6","2"],["5","4","9"]],"givenSum":"18"}','{"version":2,"difficulty":"easy","clues":[["42","17","22"],["7","27","47"],["_","37","_"]],"solution":[["42","17","22"],["7","27","47"],["32","37","12"]],"givenSum":"81"}');
INSERT INTO "daily_puzzles" VALUES('1001','2026-03-03','{"version":2,"difficulty":"easy","clues":[["40","_","38","_"],["20","34","26","_"],["18","36","_","_"],["46","24","32","22"]],"solution":[["40","30","38","16"],["20","34","26","44"],["18","36","28","42"],["46","24","32","22"]],"givenSum":"124"}','{"version":2,"difficulty":"easy","clues":[["_","23","38"],["41","29","_"],["_","35","_"]],"solution":[["26","23","38"],["41","29","17"],["20","35","32"]],"givenSum":"87"}');
INSERT INTO "daily_puzzles" VALUES('1004','2026-03-03','{"version":2,"difficulty":"easy","clues":[["27","14","13","_"],["_","17","_","23"],["_","21","22","19"],["15","_","25","12"]],"solution":[["27","14","13","24"],["20","17","18","23"],["16","21","22","19"],["15","26","25","12"]],"givenSum":"78"}','{"version":2,"difficulty":"easy","clues":[["_","19","22"],["_","_","37"],["28","_","16"]],"solution":[["34","19","22"],["13","25","37"],["28","31","16"]],"givenSum":"75"}');
CREATE TABLE daily_schedules (
    guild_id text primary key, channel_id text not null, minute integer not null, zone text not null,
    starts_after text not null, last_date text not null, lease_until bigint not null,
    failures integer not null, paused text, locale text);
INSERT INTO "daily_schedules" VALUES('1003','2003',1050,'Europe/Madrid','2026-03-02','',0,0,NULL,'es');
INSERT INTO "daily_schedules" VALUES('1002','2002',540,'Asia/Shanghai','2026-03-03','',0,0,'{"version":2,"reason":"turned-off"}','zh');
CREATE TABLE departures (guild_id text primary key, left_at bigint not null);
INSERT INTO "departures" VALUES('1004',1772539200000);
CREATE TABLE games (
    id text primary key, slot text not null unique, guild_id text, channel_id text not null, starter_id text,
    solo integer not null, mode text not null, difficulty text not null, rounds integer not null,
    seconds integer not null, seed bigint not null, round integer not null, phase text not null,
    due_at bigint not null, lease_until bigint not null, stopped integer not null, can_post integer not null,
    token text not null, file_limit bigint not null, application_id text, method text, locale text);
INSERT INTO "games" VALUES('7f0aa445a580cf6f','channel:2002','1002','2002','3001',0,'next-move','easy',1,60,309236286858,1,'open',1772539200000,0,0,1,'4K-oqUYKOEsmwdKTyYrE-HW2D_ouSe4gcrvUa-7JUlhQWl1ZlclYvHRDF1_X3S-Q',10485760,'1586418685268983900','horse','zh');
INSERT INTO "games" VALUES('a9f8a599e143c26a','solo:3002','1001','2001','3002',1,'missing-number','easy',1,120,142810827980,1,'open',1772539200000,0,0,0,'lxhhZB3ACwclEQ8JDQYBNeB3SrNZPw1GaYKq6NX1DGopgYHKJU1pxHPnThmby9tM',10485760,'1586418685268983900',NULL,'en');
CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO "kysely_migration" VALUES('001-games-and-daily-puzzles','2026-12-26T16:21:29.305Z');
INSERT INTO "kysely_migration" VALUES('002-facts-in-place-of-sentences','2026-12-26T16:21:29.306Z');
INSERT INTO "kysely_migration" VALUES('003-running-totals','2026-12-26T16:21:29.311Z');
INSERT INTO "kysely_migration" VALUES('004-departures','2026-12-26T16:21:29.320Z');
INSERT INTO "kysely_migration" VALUES('005-games-of-an-application','2026-12-26T16:21:29.324Z');
INSERT INTO "kysely_migration" VALUES('006-boards-practice-and-classes','2026-12-26T16:21:29.357Z');
INSERT INTO "kysely_migration" VALUES('007-languages','2026-12-26T16:21:29.364Z');
CREATE TABLE "kysely_migration_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO "kysely_migration_lock" VALUES('migration_lock',0);
CREATE TABLE ratings (
    user_id text not null, skill text not null, rating double precision not null, answers integer not null,
    primary key (user_id, skill));
INSERT INTO "ratings" VALUES('3001','row-sums',5.18347433719726069512e+00,3);
INSERT INTO "ratings" VALUES('3001','odd-line-out',4.91727301962706420113e+00,2);
INSERT INTO "ratings" VALUES('3001','magic-or-not',4.98042207082532684125e+00,0);
INSERT INTO "ratings" VALUES('3001','missing-number',4.98042207082532684125e+00,0);
INSERT INTO "ratings" VALUES('3001','find-the-swap',4.98042207082532684125e+00,0);
INSERT INTO "ratings" VALUES('3001','magic-constant',4.98042207082532684125e+00,0);
INSERT INTO "ratings" VALUES('3001','next-move',4.98042207082532684125e+00,0);
INSERT INTO "ratings" VALUES('3001','fill-in',4.98042207082532684125e+00,0);
INSERT INTO "ratings" VALUES('3001','build-it-yourself',4.98042207082532684125e+00,0);
INSERT INTO "ratings" VALUES('3002','row-sums',1.53797535076415,0);
INSERT INTO "ratings" VALUES('3002','odd-line-out',1.42246918845518766083e+00,1);
INSERT INTO "ratings" VALUES('3002','magic-or-not',1.53797535076415,0);
INSERT INTO "ratings" VALUES('3002','missing-number',1.53797535076415,0);
INSERT INTO "ratings" VALUES('3002','find-the-swap',1.53797535076415,0);
INSERT INTO "ratings" VALUES('3002','magic-constant',1.53797535076415,0);
INSERT INTO "ratings" VALUES('3002','next-move',1.53797535076415,0);
INSERT INTO "ratings" VALUES('3002','fill-in',1.53797535076415,0);
INSERT INTO "ratings" VALUES('3002','build-it-yourself',1.53797535076415,0);
CREATE TABLE rounds (
    game_id text not null references games (id) on delete cascade, number integer not null,
    question text not null, deadline bigint not null, closed integer not null, message_id text, token text, tally_at bigint,
    primary key (game_id, number));
INSERT INTO "rounds" VALUES('7f0aa445a580cf6f',1,'{"version":2,"mode":"next-move","prompt":{"code":"ask-move","step":[2,1],"breakMove":[1,0],"value":26},"figure":{"cells":["25","10","_","_","21","6","_","C","18","3","_","22","14","_","A","D","11","_","_","15","7","_","B","19","4","_","23","8","1","_","_","12","_","_","16","9","_","_","20","5","_","24","17","2","_","_","13","_","_"],"marked":[0]},"options":[{"code":"verbatim","text":"A"},{"code":"verbatim","text":"B"},{"code":"verbatim","text":"C"},{"code":"verbatim","text":"D"}],"answer":{"code":"verbatim","text":"D"},"traps":[[{"code":"verbatim","text":"A"},"half-a-move"],[{"code":"verbatim","text":"B"},"other-cell"],[{"code":"verbatim","text":"C"},"needless-break"],[{"code":"verbatim","text":"D"},"no-wrap"]],"working":[{"code":"walk-step","value":26,"step":[2,1]}],"reveal":{"cells":["25","10","_","_","21","6","_","C","18","3","_","22","14","_","A","26","11","_","_","15","7","_","B","19","4","_","23","8","1","_","_","12","_","_","16","9","_","_","20","5","_","24","17","2","_","_","13","_","_"],"marked":[0,15],"move":{"taken":{"from":0,"to":15}}}}',1772539260000,0,'@original','sGwZGpHrtP0E2tSZ3riQG1nHMxRTOGr6Gwmg5lSpyYZpVgI_W4vr6HEkODukm88x',1772539203000);
INSERT INTO "rounds" VALUES('a9f8a599e143c26a',1,'{"version":2,"mode":"missing-number","prompt":{"code":"ask-missing","sum":78},"figure":{"cells":["19","?","21","28","_","_","31","14","33"],"marked":[1]},"options":[],"answer":{"code":"verbatim","text":"38"},"traps":[[{"code":"verbatim","text":"78"},"gave-the-sum"],[{"code":"verbatim","text":"40"},"not-subtracted"]],"working":[{"code":"one-gap","line":{"kind":"row","index":0},"sum":"78","terms":["19","21"],"value":"38"}],"reveal":{"cells":["19","38","21","28","26","24","31","14","33"],"marked":[1],"sums":true}}',1772539320000,0,'@original','lxhhZB3ACwclEQ8JDQYBNeB3SrNZPw1GaYKq6NX1DGopgYHKJU1pxHPnThmby9tM',NULL);
CREATE TABLE scores (
    guild_id text not null, period bigint not null, user_id text not null, points integer not null,
    primary key (guild_id, period, user_id));
INSERT INTO "scores" VALUES('1001',0,'3001',220);
INSERT INTO "scores" VALUES('1001',1772409600000,'3001',220);
INSERT INTO "scores" VALUES('1001',0,'3002',50);
INSERT INTO "scores" VALUES('1001',1772409600000,'3002',50);
INSERT INTO "scores" VALUES('1004',0,'3002',100);
INSERT INTO "scores" VALUES('1004',1772409600000,'3002',100);
CREATE TABLE servers (
    guild_id text not null, application_id text not null,
    primary key (guild_id, application_id));
INSERT INTO "servers" VALUES('1586418685268983901','1586418685268983900');
INSERT INTO "servers" VALUES('1001','1586418685268983900');
INSERT INTO "servers" VALUES('1002','1586418685268983900');
INSERT INTO "servers" VALUES('1003','1586418685268983900');
CREATE TABLE short_days (scope text not null, date text not null, primary key (scope, date));
INSERT INTO "short_days" VALUES('1003','2026-03-03');
INSERT INTO "short_days" VALUES('1002','2026-03-03');
CREATE TABLE sittings (
    course_id text not null, user_id text not null, guild_id text, state text not null, finished_at bigint,
    primary key (course_id, user_id));
INSERT INTO "sittings" VALUES('fc6b1605068c4c41','3001','1001','{"version":2,"seed":84629050878,"recent":[],"number":2,"exercise":{"skill":"odd-line-out","level":4,"kind":"question","question":{"prompt":{"code":"ask-odd-row","sum":195},"figure":{"cells":["65","18","34","68","77","10","75","33","93","16","8","78","44","20","67","64"],"marked":[],"numbered":["row"]},"options":[{"code":"row","row":1},{"code":"row","row":2},{"code":"row","row":3},{"code":"row","row":4}],"answer":{"code":"row","row":1},"traps":[[{"code":"row","row":1},"good-row"],[{"code":"row","row":2},"good-row"],[{"code":"row","row":3},"good-row"],[{"code":"row","row":4},"good-row"]],"working":[{"code":"line-misses","line":{"kind":"row","index":0},"terms":[65,18,34,68],"sum":195}],"reveal":{"cells":["65","18","34","68","77","10","75","33","93","16","8","78","44","20","67","64"],"marked":[0,1,2,3],"numbered":["row"]}},"verdict":{"response":{"code":"row","row":1},"slip":null}},"right":2,"rightInARow":2,"spentMs":0,"activeAt":1772452820000,"skill":"odd-line-out","homework":{"level":4,"questions":2}}',1772452820000);
INSERT INTO "sittings" VALUES('fc6b1605068c4c41','3002','1001','{"version":2,"seed":450785444013,"recent":[],"number":2,"exercise":{"skill":"odd-line-out","level":4,"kind":"question","question":{"prompt":{"code":"ask-odd-row","sum":194},"figure":{"cells":["98","33","32","31","44","21","58","71","63","37","59","45","69","62","25","38"],"marked":[],"numbered":["row"]},"options":[{"code":"row","row":1},{"code":"row","row":2},{"code":"row","row":3},{"code":"row","row":4}],"answer":{"code":"row","row":3},"traps":[[{"code":"row","row":1},"good-row"],[{"code":"row","row":2},"good-row"],[{"code":"row","row":3},"good-row"],[{"code":"row","row":4},"good-row"]],"working":[{"code":"line-misses","line":{"kind":"row","index":2},"terms":[63,37,59,45],"sum":194}],"reveal":{"cells":["98","33","32","31","44","21","58","71","63","37","59","45","69","62","25","38"],"marked":[8,9,10,11],"numbered":["row"]}}},"right":0,"rightInARow":0,"spentMs":0,"activeAt":1772452820000,"skill":"odd-line-out","homework":{"level":4,"questions":2}}',NULL);
INSERT INTO "sittings" VALUES('practice-1001','3001','1001','{"version":2,"seed":452625420180,"recent":["ask-line-sum,[object Object] 72,17,25,70,62,35,8,6,78,33,42,38,75,22,31,32","ask-line-sum,[object Object] 20,97,65,78,9,67,52,30,73,36,22,97,65,48,66,14","ask-line-sum,[object Object] 27,18,93,60,30,89,30,62,54,33,98,29,71,48,88,32,63,43,72,17,71,88,32,59,60","ask-line-sum,[object Object] 35,13,19,13,78,32,68,6,79,55,85,84,83,26,16,82,28,35,59,79,74,62,73,16,36"],"number":4,"exercise":{"skill":"row-sums","level":5,"kind":"question","question":{"prompt":{"code":"ask-line-sum","line":{"kind":"column","index":1}},"figure":{"cells":["35","13","19","13","78","32","68","6","79","55","85","84","83","26","16","82","28","35","59","79","74","62","73","16","36"],"marked":[1,6,11,16,21],"numbered":["column"]},"options":[{"code":"verbatim","text":"265"},{"code":"verbatim","text":"235"},{"code":"verbatim","text":"245"},{"code":"verbatim","text":"255"}],"answer":{"code":"verbatim","text":"255"},"traps":[],"working":[{"code":"line-sum","line":{"kind":"column","index":1},"terms":[13,68,84,28,62]}],"reveal":{"cells":["35","13","19","13","78","32","68","6","79","55","85","84","83","26","16","82","28","35","59","79","74","62","73","16","36"],"marked":[1,6,11,16,21],"numbered":["column"]}}},"right":3,"rightInARow":3,"spentMs":0,"activeAt":1772539200000,"skill":"row-sums"}',NULL);
INSERT INTO "sittings" VALUES('practice-1001','3003','1001','{"version":2,"seed":364591114653,"recent":["ask-missing,57 9,3,19,35,15,13"],"number":1,"exercise":{"skill":"missing-number","level":2,"kind":"question","question":{"prompt":{"code":"ask-missing","sum":57},"figure":{"cells":["_","_","9","3","19","35","?","15","13"],"marked":[6]},"options":[],"answer":{"code":"verbatim","text":"29"},"traps":[[{"code":"verbatim","text":"57"},"gave-the-sum"],[{"code":"verbatim","text":"28"},"not-subtracted"]],"working":[{"code":"one-gap","line":{"kind":"row","index":2},"sum":"57","terms":["15","13"],"value":"29"}],"reveal":{"cells":["25","23","9","3","19","35","29","15","13"],"marked":[6],"sums":true}}},"right":0,"rightInARow":0,"spentMs":0,"activeAt":1772539200000,"skill":"missing-number"}',NULL);
INSERT INTO "sittings" VALUES('practice-1001','3004','1001','{"version":2,"seed":289699631630,"recent":[],"number":1,"exercise":{"skill":"fill-in","level":2,"kind":"board","puzzle":{"difficulty":"easy","clues":[["_","20","_"],["14","18","22"],["21","_","_"]],"solution":[["19","20","15"],["14","18","22"],["21","16","17"]],"givenSum":"54"},"board":{"entries":{"0":19},"earlier":[{}],"changes":1,"given":[],"hints":0,"stages":0,"hint":null,"advice":[],"misses":0,"tried":[]}},"right":0,"rightInARow":0,"spentMs":0,"activeAt":1772539200000,"skill":"fill-in"}',NULL);
INSERT INTO "sittings" VALUES('practice-1001','3005','1001','{"version":2,"seed":516199124193,"recent":[],"number":1,"exercise":{"skill":"build-it-yourself","level":2,"kind":"build","build":{"method":"merzirac","orientation":"same","n":3,"walk":{"start":1,"step":[-1,1],"breakMove":[1,0]},"placed":3,"first":null,"latest":null}},"right":0,"rightInARow":0,"spentMs":0,"activeAt":1772539200000,"skill":"build-it-yourself"}',NULL);
INSERT INTO "sittings" VALUES('practice-1001','3002','1001','{"version":2,"seed":239169726241,"recent":[],"number":1,"exercise":null,"right":0,"rightInARow":0,"spentMs":0,"activeAt":1772539200000,"skill":"build-it-yourself"}',NULL);
CREATE INDEX answers_by_user on answers (user_id, answered_at);
CREATE INDEX answers_by_server on answers (guild_id, answered_at);
CREATE INDEX daily_attempts_by_user on daily_attempts (user_id);
CREATE INDEX scores_by_points on scores (guild_id, period, points desc, user_id);
CREATE INDEX scores_by_user on scores (user_id);
CREATE INDEX assignments_by_server on assignments (guild_id, set_at);
CREATE INDEX sittings_by_user on sittings (user_id);
CREATE INDEX sittings_by_server on sittings (guild_id);
COMMIT;
