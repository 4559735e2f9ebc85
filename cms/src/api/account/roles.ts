import { ROLES, type Role } from '@mihenk/shared/permissions';

const ROLE = 'plugin::users-permissions.role';

export async function roleId(role: Role): Promise<number> {
  const found: { id: number } = await strapi.db
    .query(ROLE)
    .findOne({ where: { type: role }, select: ['id'] });
  return found.id;
}

/** They carry no permission of Strapi's: what a role may do is in the shared permission table. */
export async function provisionRoles(): Promise<void> {
  const roles = strapi.db.query(ROLE);
  for (const type of ROLES) {
    if (!(await roles.findOne({ where: { type } })))
      await roles.create({ data: { type, name: type } });
  }
}
