import type { Core } from '@strapi/strapi';

/**
 * With `forceMigration` off, Strapi does not drop an index whose definition has changed, and then
 * fails to create it anew. Dropping an index loses no data, so it is done here.
 */
export function replaceChangedIndexes({ db }: Core.Strapi): void {
  const { builder } = db.schema;
  const updateSchema = builder.updateSchema.bind(builder);
  builder.updateSchema = async (diff): Promise<void> => {
    for (const table of diff.tables.updated) {
      for (const { name } of table.indexes.updated) {
        await db.connection.raw('drop index if exists ??', [name]);
      }
    }
    return updateSchema(diff);
  };
}
