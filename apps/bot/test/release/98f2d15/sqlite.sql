-- Written by release 98f2d15 on SQLite, through its commands and buttons. It never changes.
BEGIN TRANSACTION;
CREATE TABLE answers (
    game_id text not null, round integer not null, user_id text not null, guild_id text, mode text not null,
    correct integer not null, points integer not null, answered_at bigint not null, standing text not null,
    primary key (game_id, round, user_id));
INSERT INTO "answers" VALUES('c987143103c3bc97',1,'3001','1001','row-sums',1,120,1772452800000,'contested');
INSERT INTO "answers" VALUES('c987143103c3bc97',1,'3002','1001','row-sums',1,120,1772452800000,'contested');
INSERT INTO "answers" VALUES('c987143103c3bc97',2,'3001','1001','row-sums',1,120,1772452825000,'contested');
INSERT INTO "answers" VALUES('c987143103c3bc97',2,'3002','1001','row-sums',0,0,1772452825000,'contested');
INSERT INTO "answers" VALUES('56e881bfa5e940f4',1,'3001','1001','find-the-swap',1,120,1772452845000,'contested');
INSERT INTO "answers" VALUES('56e881bfa5e940f4',1,'3002','1001','find-the-swap',1,120,1772452845000,'contested');
INSERT INTO "answers" VALUES('56e881bfa5e940f4',2,'3001','1001','find-the-swap',1,120,1772452870000,'contested');
INSERT INTO "answers" VALUES('56e881bfa5e940f4',2,'3002','1001','find-the-swap',0,0,1772452870000,'contested');
INSERT INTO "answers" VALUES('0119bc335e2e2ec0',1,'3001','1001','odd-line-out',1,120,1772539200000,'pending');
CREATE TABLE daily_attempts (
    scope text not null, date text not null, user_id text not null, hints integer not null,
    misses integer not null, points integer not null, solved_at bigint,
    primary key (scope, date, user_id));
INSERT INTO "daily_attempts" VALUES('1001','2026-03-02','3001',1,0,85,1772452890000);
INSERT INTO "daily_attempts" VALUES('1001','2026-03-03','3001',2,1,0,NULL);
CREATE TABLE daily_puzzles (
    scope text not null, date text not null, puzzle text not null,
    primary key (scope, date));
INSERT INTO "daily_puzzles" VALUES('1001','2026-03-02','{"difficulty":"easy","clues":[["_","_","_"],["10","22","34"],["25","_","13"]],"solution":[["31","16","19"],["10","22","34"],["25","28","13"]],"givenSum":"66","hints":[{"text":"Row 3 has one gap: 66 - 25 - 13 = 28, in row 3, column 2.","cell":7},{"text":"Column 1 has one gap: 66 - 10 - 25 = 31, in row 1, column 1.","cell":0},{"text":"Column 2 has one gap: 66 - 22 - 28 = 16, in row 1, column 2.","cell":1},{"text":"Row 1 has one gap: 66 - 31 - 16 = 19, in row 1, column 3.","cell":2}]}');
INSERT INTO "daily_puzzles" VALUES('1003','2026-03-02','{"difficulty":"easy","clues":[["22","15","20"],["_","19","_"],["18","_","_"]],"solution":[["22","15","20"],["17","19","21"],["18","23","16"]],"givenSum":"57","hints":[{"text":"Column 1 has one gap: 57 - 22 - 18 = 17, in row 2, column 1.","cell":3},{"text":"Row 2 has one gap: 57 - 17 - 19 = 21, in row 2, column 3.","cell":5},{"text":"Column 2 has one gap: 57 - 15 - 19 = 23, in row 3, column 2.","cell":7},{"text":"Row 3 has one gap: 57 - 18 - 23 = 16, in row 3, column 3.","cell":8}]}');
INSERT INTO "daily_puzzles" VALUES('1004','2026-03-02','{"difficulty":"easy","clues":[["_","28","_"],["58","38","18"],["23","_","_"]],"solution":[["33","28","53"],["58","38","18"],["23","48","43"]],"givenSum":"114","hints":[{"text":"Column 1 has one gap: 114 - 58 - 23 = 33, in row 1, column 1.","cell":0},{"text":"Row 1 has one gap: 114 - 33 - 28 = 53, in row 1, column 3.","cell":2},{"text":"Column 2 has one gap: 114 - 28 - 38 = 48, in row 3, column 2.","cell":7},{"text":"Row 3 has one gap: 114 - 23 - 48 = 43, in row 3, column 3.","cell":8}]}');
INSERT INTO "daily_puzzles" VALUES('1001','2026-03-03','{"difficulty":"easy","clues":[["30","17","16","27"],["23","_","21","26"],["_","_","25","_"],["18","_","28","15"]],"solution":[["30","17","16","27"],["23","20","21","26"],["19","24","25","22"],["18","29","28","15"]],"givenSum":"90","hints":[{"text":"Row 2 has one gap: 90 - 23 - 21 - 26 = 20, in row 2, column 2.","cell":5},{"text":"Row 4 has one gap: 90 - 18 - 28 - 15 = 29, in row 4, column 2.","cell":13},{"text":"Column 1 has one gap: 90 - 30 - 23 - 18 = 19, in row 3, column 1.","cell":8},{"text":"Column 2 has one gap: 90 - 17 - 20 - 29 = 24, in row 3, column 2.","cell":9},{"text":"Row 3 has one gap: 90 - 19 - 24 - 25 = 22, in row 3, column 4.","cell":11}]}');
CREATE TABLE daily_schedules (
    guild_id text primary key, channel_id text not null, minute integer not null, zone text not null,
    starts_after text not null, last_date text not null, lease_until bigint not null,
    failures integer not null, paused text);
INSERT INTO "daily_schedules" VALUES('1002','2002',780,'UTC','2026-03-01','',0,0,'it was turned off');
INSERT INTO "daily_schedules" VALUES('1003','2003',780,'UTC','2026-03-01','',1772456430000,0,'its channel was deleted');
INSERT INTO "daily_schedules" VALUES('1004','2004',780,'UTC','2026-03-01','',1772456430000,0,'I may no longer post in its channel');
INSERT INTO "daily_schedules" VALUES('1001','2001',1050,'Europe/Berlin','2026-03-02','',0,0,NULL);
CREATE TABLE games (
    id text primary key, slot text not null unique, guild_id text, channel_id text not null, starter_id text,
    solo integer not null, mode text not null, difficulty text not null, rounds integer not null,
    seconds integer not null, seed bigint not null, round integer not null, phase text not null,
    due_at bigint not null, lease_until bigint not null, stopped integer not null, can_post integer not null,
    token text not null, file_limit bigint not null);
INSERT INTO "games" VALUES('0119bc335e2e2ec0','channel:2001','1001','2001','3001',0,'odd-line-out','easy',2,60,553515306063,1,'open',1772539200000,0,0,1,'4ss1860XSy6eI2ix5sH6ROGAc3Lhz0HZU76kVp-Os_0c_0pFYrGb68ZxtaSlVKbQ',10485760);
INSERT INTO "games" VALUES('738dbaaecd3bbd2e','solo:3002','1001','2001','3002',1,'missing-number','medium',1,60,298407013512,1,'open',1772539200000,0,0,0,'QQhrTeL0lmctaVI54zQ6rz8SdbyYsF8SZMWMNbyrc6avEMdYc35TWHsZ5d0WeSZi',10485760);
CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO "kysely_migration" VALUES('001-games-and-daily-puzzles','2026-12-25T13:39:03.013Z');
CREATE TABLE "kysely_migration_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO "kysely_migration_lock" VALUES('migration_lock',0);
CREATE TABLE rounds (
    game_id text not null references games (id) on delete cascade, number integer not null,
    question text not null, deadline bigint not null, closed integer not null, message_id text, token text,
    primary key (game_id, number));
INSERT INTO "rounds" VALUES('0119bc335e2e2ec0',1,'{"mode":"odd-line-out","prompt":"Which row misses the sum 36?","figure":{"cells":["9","17","11","14","12","10","13","8","15"],"marked":[]},"options":["Row 1","Row 2","Row 3"],"answer":"Row 1","working":"Row 1: 9 + 17 + 11 = 37, not 36","reveal":{"cells":["9","17","11","14","12","10","13","8","15"],"marked":[0,1,2],"sums":true}}',1772539260000,0,'@original','s8nb2tywHvOAPTuBrFLtZsHKDPzCdMxqAGFM5Qgo3yodZaKAv5jbcUl6t_uhfaoK');
INSERT INTO "rounds" VALUES('738dbaaecd3bbd2e',1,'{"mode":"missing-number","prompt":"This square is magic. Which number belongs at the question mark?","figure":{"cells":["38","80","77","47","71","53","56","62","59","65","?","50","_","44","41","_"],"marked":[10]},"options":[],"answer":"68","working":"Row 1 is complete and gives the sum: 38 + 80 + 77 + 47 = 242\nRow 3 has one gap: 242 - 59 - 65 - 50 = 68","reveal":{"cells":["38","80","77","47","71","53","56","62","59","65","68","50","74","44","41","83"],"marked":[10],"sums":true}}',1772539260000,0,'@original','QQhrTeL0lmctaVI54zQ6rz8SdbyYsF8SZMWMNbyrc6avEMdYc35TWHsZ5d0WeSZi');
CREATE TABLE servers (
    guild_id text not null, application_id text not null,
    primary key (guild_id, application_id));
INSERT INTO "servers" VALUES('1001','1586015420198944768');
INSERT INTO "servers" VALUES('1002','1586015420198944768');
INSERT INTO "servers" VALUES('1003','1586015420198944768');
INSERT INTO "servers" VALUES('1004','1586015420198944768');
CREATE INDEX answers_by_user on answers (user_id, answered_at);
CREATE INDEX answers_by_server on answers (guild_id, answered_at);
CREATE INDEX daily_attempts_by_user on daily_attempts (user_id);
COMMIT;
