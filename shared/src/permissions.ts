export const STAFF_ROLES = ['admin', 'manager', 'editor'] as const;
export const ROLES = [...STAFF_ROLES, 'customer'] as const;
export type StaffRole = (typeof STAFF_ROLES)[number];
export type Role = (typeof ROLES)[number];

/**
 * Who may do what. The server enforces it, and the SPA hides by it. Which records a customer
 * reaches under a `read` permission is decided by the server's customer scope.
 */
const PERMISSIONS = {
  'account.own': ['admin', 'manager', 'editor', 'customer'],
  'admin.enter': ['admin', 'manager', 'editor'],
  'content.manage': ['admin', 'editor'],
  'panel.open': ['admin', 'editor'],
  'customers.manage': ['admin', 'manager'],
  'colleagues.manage': ['customer'],
  'organizations.read': ['admin', 'manager', 'customer'],
  'organizations.manage': ['admin'],
  'projects.read': ['admin', 'manager', 'customer'],
  'projects.manage': ['admin', 'manager'],
  'documents.read': ['admin', 'manager', 'customer'],
  'documents.manage': ['admin', 'manager'],
  'equipment.read': ['admin', 'manager', 'customer'],
  'equipment.manage': ['admin', 'manager'],
  'findings.answer': ['customer'],
  'reminders.choose': ['customer'],
  'requests.manage': ['admin', 'manager'],
  'visits.request': ['customer'],
  'chat.answer': ['admin', 'manager', 'editor'],
  'privacy.manage': ['admin'],
  'users.manage': ['admin'],
  'settings.manage': ['admin'],
  'audit.read': ['admin'],
  'outbox.manage': ['admin'],
} as const satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof PERMISSIONS;

export function isPermission(value: unknown): value is Permission {
  return typeof value === 'string' && Object.hasOwn(PERMISSIONS, value);
}

export function rolesWith(permission: Permission): readonly Role[] {
  return PERMISSIONS[permission];
}

export function can(role: Role, permission: Permission): boolean {
  return rolesWith(permission).includes(role);
}

export function isStaff(role: Role): role is StaffRole {
  return role !== 'customer';
}
