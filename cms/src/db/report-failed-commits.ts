import type { Knex } from 'knex';

type Begin = (container: (trx: Knex.Transaction) => unknown, ...rest: unknown[]) => unknown;

/**
 * Strapi opens a transaction and commits it in two calls, and in that style Knex resolves both
 * although BEGIN or COMMIT has failed. A write that a cut connection or a full disk undid would be
 * acknowledged, and one whose BEGIN failed would run outside any transaction.
 */
export function reportFailedCommits(connection: Knex): void {
  const client = connection.client as { transaction: Begin };
  const begin = client.transaction.bind(client);
  client.transaction = (container, ...rest): unknown =>
    begin(
      (trx) => {
        // Left unanswered, the caller gets the error of BEGIN.
        if (trx.isCompleted()) return undefined;
        const commit = trx.commit.bind(trx);
        Object.assign(trx, {
          commit: (value?: unknown) => commit(value).then(() => trx.executionPromise),
        });
        return container(trx);
      },
      ...rest,
    );
}
