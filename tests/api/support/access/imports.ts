import { admins, managers } from './answers';

export const expected = {
  'POST /equipment/import': managers(400),
  'GET /equipment/import/template': managers(200),
  'POST /equipment/import/matches': managers(400),
  'POST /organizations/import': admins(400),
  'GET /organizations/import/template': admins(200),
};

export const records = [];
