# Mihenk and PostgreSQL, for the nginx of this machine to stand in front of.
# It reads .env beside it: a copy of mihenk.env, with APP_SECRET and POSTGRES_PASSWORD set.
name: mihenk

x-instance: &instance
  build:
    context: ../..
    dockerfile: ops/deploy/Dockerfile
  env_file: .env
  environment:
    DATA_DIR: /var/lib/mihenk
    DATABASE_URL: postgres://mihenk:${POSTGRES_PASSWORD:?use openssl rand -hex 24}@database/mihenk
    APP_SECRET: ${APP_SECRET:?use openssl rand -hex 32}
  depends_on:
    database:
      condition: service_healthy
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  restart: unless-stopped
  stop_grace_period: 70s

services:
  first:
    <<: *instance
    ports: ['127.0.0.1:3000:3000']
    volumes: ['first:/var/lib/mihenk', 'backups:/var/backups/mihenk']

  # With S3_URL set: docker compose --profile two up --detach
  second:
    <<: *instance
    profiles: [two]
    ports: ['127.0.0.1:3001:3000']
    volumes: ['second:/var/lib/mihenk']

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: mihenk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?use openssl rand -hex 24}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=mihenk]
      interval: 5s
      retries: 20
    volumes: ['database:/var/lib/postgresql/data']
    restart: unless-stopped

volumes:
  first:
  second:
  database:
  backups:
