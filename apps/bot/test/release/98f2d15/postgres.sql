-- Written by release 98f2d15 on PostgreSQL, through its commands and buttons. It never changes.
CREATE TABLE public.answers (
    game_id text NOT NULL,
    round integer NOT NULL,
    user_id text NOT NULL,
    guild_id text,
    mode text NOT NULL,
    correct integer NOT NULL,
    points integer NOT NULL,
    answered_at bigint NOT NULL,
    standing text NOT NULL
);
CREATE TABLE public.daily_attempts (
    scope text NOT NULL,
    date text NOT NULL,
    user_id text NOT NULL,
    hints integer NOT NULL,
    misses integer NOT NULL,
    points integer NOT NULL,
    solved_at bigint
);
CREATE TABLE public.daily_puzzles (
    scope text NOT NULL,
    date text NOT NULL,
    puzzle text NOT NULL
);
CREATE TABLE public.daily_schedules (
    guild_id text NOT NULL,
    channel_id text NOT NULL,
    minute integer NOT NULL,
    zone text NOT NULL,
    starts_after text NOT NULL,
    last_date text NOT NULL,
    lease_until bigint NOT NULL,
    failures integer NOT NULL,
    paused text
);
CREATE TABLE public.games (
    id text NOT NULL,
    slot text NOT NULL,
    guild_id text,
    channel_id text NOT NULL,
    starter_id text,
    solo integer NOT NULL,
    mode text NOT NULL,
    difficulty text NOT NULL,
    rounds integer NOT NULL,
    seconds integer NOT NULL,
    seed bigint NOT NULL,
    round integer NOT NULL,
    phase text NOT NULL,
    due_at bigint NOT NULL,
    lease_until bigint NOT NULL,
    stopped integer NOT NULL,
    can_post integer NOT NULL,
    token text NOT NULL,
    file_limit bigint NOT NULL
);
CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.rounds (
    game_id text NOT NULL,
    number integer NOT NULL,
    question text NOT NULL,
    deadline bigint NOT NULL,
    closed integer NOT NULL,
    message_id text,
    token text
);
CREATE TABLE public.servers (
    guild_id text NOT NULL,
    application_id text NOT NULL
);
INSERT INTO public.answers VALUES ('e8a0a527f6d20eb8', 1, '3001', '1001', 'row-sums', 1, 120, 1772452800000, 'contested');
INSERT INTO public.answers VALUES ('e8a0a527f6d20eb8', 1, '3002', '1001', 'row-sums', 1, 120, 1772452800000, 'contested');
INSERT INTO public.answers VALUES ('e8a0a527f6d20eb8', 2, '3001', '1001', 'row-sums', 1, 120, 1772452825000, 'contested');
INSERT INTO public.answers VALUES ('e8a0a527f6d20eb8', 2, '3002', '1001', 'row-sums', 0, 0, 1772452825000, 'contested');
INSERT INTO public.answers VALUES ('a659f26c2f6e8121', 1, '3001', '1001', 'find-the-swap', 1, 120, 1772452845000, 'contested');
INSERT INTO public.answers VALUES ('a659f26c2f6e8121', 1, '3002', '1001', 'find-the-swap', 1, 120, 1772452845000, 'contested');
INSERT INTO public.answers VALUES ('a659f26c2f6e8121', 2, '3001', '1001', 'find-the-swap', 1, 120, 1772452870000, 'contested');
INSERT INTO public.answers VALUES ('a659f26c2f6e8121', 2, '3002', '1001', 'find-the-swap', 0, 0, 1772452870000, 'contested');
INSERT INTO public.answers VALUES ('b5b2a4a779d6a19f', 1, '3001', '1001', 'odd-line-out', 1, 120, 1772539200000, 'pending');
INSERT INTO public.daily_attempts VALUES ('1001', '2026-03-02', '3001', 1, 0, 85, 1772452890000);
INSERT INTO public.daily_attempts VALUES ('1001', '2026-03-03', '3001', 2, 1, 0, NULL);
INSERT INTO public.daily_puzzles VALUES ('1001', '2026-03-02', '{"difficulty":"easy","clues":[["_","_","9"],["_","_","10"],["7","12","5"]],"solution":[["11","4","9"],["6","8","10"],["7","12","5"]],"givenSum":"24","hints":[{"text":"The antidiagonal has one gap: 24 - 9 - 7 = 8, in row 2, column 2.","cell":4},{"text":"Row 2 has one gap: 24 - 8 - 10 = 6, in row 2, column 1.","cell":3},{"text":"Column 1 has one gap: 24 - 6 - 7 = 11, in row 1, column 1.","cell":0},{"text":"Row 1 has one gap: 24 - 11 - 9 = 4, in row 1, column 2.","cell":1}]}');
INSERT INTO public.daily_puzzles VALUES ('1003', '2026-03-02', '{"difficulty":"easy","clues":[["19","44","39"],["_","_","_"],["29","_","49"]],"solution":[["19","44","39"],["54","34","14"],["29","24","49"]],"givenSum":"102","hints":[{"text":"Row 3 has one gap: 102 - 29 - 49 = 24, in row 3, column 2.","cell":7},{"text":"Column 1 has one gap: 102 - 19 - 29 = 54, in row 2, column 1.","cell":3},{"text":"Column 2 has one gap: 102 - 44 - 24 = 34, in row 2, column 2.","cell":4},{"text":"Row 2 has one gap: 102 - 54 - 34 = 14, in row 2, column 3.","cell":5}]}');
INSERT INTO public.daily_puzzles VALUES ('1004', '2026-03-02', '{"difficulty":"easy","clues":[["17","52","_"],["42","32","_"],["_","12","_"]],"solution":[["17","52","27"],["42","32","22"],["37","12","47"]],"givenSum":"96","hints":[{"text":"Row 1 has one gap: 96 - 17 - 52 = 27, in row 1, column 3.","cell":2},{"text":"Row 2 has one gap: 96 - 42 - 32 = 22, in row 2, column 3.","cell":5},{"text":"Column 1 has one gap: 96 - 17 - 42 = 37, in row 3, column 1.","cell":6},{"text":"Row 3 has one gap: 96 - 37 - 12 = 47, in row 3, column 3.","cell":8}]}');
INSERT INTO public.daily_puzzles VALUES ('1001', '2026-03-03', '{"difficulty":"easy","clues":[["14","_","_","26"],["_","20","16","13"],["24","21","17","12"],["_","_","22","23"]],"solution":[["14","15","19","26"],["25","20","16","13"],["24","21","17","12"],["11","18","22","23"]],"givenSum":"74","hints":[{"text":"Row 2 has one gap: 74 - 20 - 16 - 13 = 25, in row 2, column 1.","cell":4},{"text":"Column 1 has one gap: 74 - 14 - 25 - 24 = 11, in row 4, column 1.","cell":12},{"text":"Row 4 has one gap: 74 - 11 - 22 - 23 = 18, in row 4, column 2.","cell":13},{"text":"Column 2 has one gap: 74 - 20 - 21 - 18 = 15, in row 1, column 2.","cell":1},{"text":"Row 1 has one gap: 74 - 14 - 15 - 26 = 19, in row 1, column 3.","cell":2}]}');
INSERT INTO public.daily_schedules VALUES ('1002', '2002', 780, 'UTC', '2026-03-01', '', 0, 0, 'it was turned off');
INSERT INTO public.daily_schedules VALUES ('1003', '2003', 780, 'UTC', '2026-03-01', '', 1772456430000, 0, 'its channel was deleted');
INSERT INTO public.daily_schedules VALUES ('1004', '2004', 780, 'UTC', '2026-03-01', '', 1772456430000, 0, 'I may no longer post in its channel');
INSERT INTO public.daily_schedules VALUES ('1001', '2001', 1050, 'Europe/Berlin', '2026-03-02', '', 0, 0, NULL);
INSERT INTO public.games VALUES ('b5b2a4a779d6a19f', 'channel:2001', '1001', '2001', '3001', 0, 'odd-line-out', 'easy', 2, 60, 311824970513, 1, 'open', 1772539200000, 0, 0, 1, 'ISxnsyPFHUwIk1O1qFOIjvLlOblccc6LIYT4NtfFsW2RBAyNEDDt_T1kcM_fdX-Q', 10485760);
INSERT INTO public.games VALUES ('4e906f5e9d484df3', 'solo:3002', '1001', '2001', '3002', 1, 'missing-number', 'medium', 1, 60, 410845222070, 1, 'open', 1772539200000, 0, 0, 0, 'hzv8nTtr5JMVGYvQF2Oiav__-qXkG_ucSylKaPpiZYujLIyHVNUDcPMDS21AFnBw', 10485760);
INSERT INTO public.kysely_migration VALUES ('001-games-and-daily-puzzles', '2026-12-25T13:39:05.801Z');
INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO public.rounds VALUES ('b5b2a4a779d6a19f', 1, '{"mode":"odd-line-out","prompt":"Which row misses the sum 42?","figure":{"cells":["15","10","17","16","14","12","8","18","13"],"marked":[]},"options":["Row 1","Row 2","Row 3"],"answer":"Row 3","working":"Row 3: 8 + 18 + 13 = 39, not 42","reveal":{"cells":["15","10","17","16","14","12","8","18","13"],"marked":[6,7,8],"sums":true}}', 1772539260000, 0, '@original', 'Ek_jYn4TQlHH4xAKJlz4C2hxuiT5s2f7tcFyXQHrbSDQPiccJaCVhtpkdvXC9wXA');
INSERT INTO public.rounds VALUES ('4e906f5e9d484df3', 1, '{"mode":"missing-number","prompt":"This square is magic. Which number belongs at the question mark?","figure":{"cells":["_","28","29","18","22","?","24","19","26","21","_","23","27","16","17","30"],"marked":[5]},"options":[],"answer":"25","working":"Row 4 is complete and gives the sum: 27 + 16 + 17 + 30 = 90\nRow 2 has one gap: 90 - 22 - 24 - 19 = 25","reveal":{"cells":["15","28","29","18","22","25","24","19","26","21","20","23","27","16","17","30"],"marked":[5],"sums":true}}', 1772539260000, 0, '@original', 'hzv8nTtr5JMVGYvQF2Oiav__-qXkG_ucSylKaPpiZYujLIyHVNUDcPMDS21AFnBw');
INSERT INTO public.servers VALUES ('1001', '1586015432001716345');
INSERT INTO public.servers VALUES ('1002', '1586015432001716345');
INSERT INTO public.servers VALUES ('1003', '1586015432001716345');
INSERT INTO public.servers VALUES ('1004', '1586015432001716345');
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (game_id, round, user_id);
ALTER TABLE ONLY public.daily_attempts
    ADD CONSTRAINT daily_attempts_pkey PRIMARY KEY (scope, date, user_id);
ALTER TABLE ONLY public.daily_puzzles
    ADD CONSTRAINT daily_puzzles_pkey PRIMARY KEY (scope, date);
ALTER TABLE ONLY public.daily_schedules
    ADD CONSTRAINT daily_schedules_pkey PRIMARY KEY (guild_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_slot_key UNIQUE (slot);
ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (game_id, number);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (guild_id, application_id);
CREATE INDEX answers_by_server ON public.answers USING btree (guild_id, answered_at);
CREATE INDEX answers_by_user ON public.answers USING btree (user_id, answered_at);
CREATE INDEX daily_attempts_by_user ON public.daily_attempts USING btree (user_id);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
