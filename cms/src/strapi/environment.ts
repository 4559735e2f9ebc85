import { devNull } from 'node:os';

// Strapi reads these as its modules load, so this file is the server's first import.

// Its development mode would open the schema editor and write into the checkout.
process.env.NODE_ENV = 'production';
// It would load a `.env` from wherever the command was typed, after our configuration was read.
process.env.ENV_PATH = devNull;
process.env.STRAPI_TELEMETRY_DISABLED = 'true';
process.env.STRAPI_DISABLE_EE = 'true';
process.env.STRAPI_PLUGIN_I18N_INIT_LOCALE_CODE = 'tr';
