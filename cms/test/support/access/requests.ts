import { anyone, managers } from './answers';

export const expected = {
  'POST /quotes': anyone(400),
  'POST /contact-messages': anyone(400),
  'GET /requests': managers(200),
};

export const records = [];
