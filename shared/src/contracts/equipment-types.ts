import { z } from 'zod';
import { contract } from './contract';
import { intervalMonths } from './equipment-fields';
import { basedOn, id, line, optional, timestamp } from './fields';
import { listQuery, pageOf } from './list';

const type = z.object({
  id,
  name: z.string(),
  nameEn: z.string().nullable(),
  /** What a new item of this type starts with. */
  intervalMonths: z.int().nullable(),
  createdAt: timestamp,
  updatedAt: timestamp,
});
export type EquipmentType = z.output<typeof type>;

const fields = z.object({ name: line(100), nameEn: optional(line(100)), intervalMonths });

export const equipmentTypes = {
  list: contract({
    method: 'GET',
    path: '/equipment-types',
    summary: 'List the types of equipment by name. A customer gets those in their own register',
    query: listQuery,
    response: pageOf(type),
  }),
  create: contract({
    method: 'POST',
    path: '/equipment-types',
    summary: 'Add a type of equipment',
    body: fields,
    response: type,
    status: 201,
  }),
  update: contract({
    method: 'PATCH',
    path: '/equipment-types/:id',
    summary: 'Change a type. Its items keep their own intervals',
    body: fields.partial().extend({ updatedAt: basedOn }),
    response: type,
  }),
  remove: contract({
    method: 'DELETE',
    path: '/equipment-types/:id',
    summary: 'Delete a type that no item has',
  }),
};
