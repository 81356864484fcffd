import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { SqliteDatabase } from 'kysely';
import Sqlite from 'libsql';

/**
 * libsql never resets a statement that met a lock, and from then on its connection cannot commit. So a connection
 * is dropped at its first error, which also rolls its transaction back, and the next statement opens another.
 */
export function openSqlite(path: string): SqliteDatabase {
  mkdirSync(dirname(path), { recursive: true });
  let connection: Sqlite.Database | undefined;

  function use<T>(work: (database: Sqlite.Database) => T): T {
    try {
      if (!connection) {
        // SQLite would wait for a lock by blocking the event loop. The store waits instead.
        connection = new Sqlite(path, { timeout: 0 });
        // A confirmed answer must survive a power cut too.
        connection.exec('pragma foreign_keys = on; pragma synchronous = full');
      }
      return work(connection);
    } catch (error) {
      close();
      throw error;
    }
  }

  function close(): void {
    if (connection?.inTransaction) connection.exec('rollback');
    connection?.close();
    connection = undefined;
  }

  return {
    close,
    prepare(sql) {
      const statement = use((database) => database.prepare(sql));
      const alreadyDone = sql === 'rollback' && !connection?.inTransaction;
      return {
        reader: statement.reader,
        all: (parameters) => use(() => statement.all(parameters)),
        run: (parameters) =>
          alreadyDone ? { changes: 0, lastInsertRowid: 0 } : use(() => statement.run(parameters)),
        iterate: (parameters) => statement.iterate(parameters),
      };
    },
  };
}
