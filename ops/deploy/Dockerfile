# From the root of a checkout: docker build --file ops/deploy/Dockerfile --tag mihenk .

# The full image has the compiler that better-sqlite3 needs where no prebuilt one is to be had.
FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp
WORKDIR /opt/mihenk
RUN tar -xf /tmp/mihenk-*.tgz --strip-components=4 package/ops/dist/install \
  && npm install --no-audit --no-fund /tmp/mihenk-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /opt/mihenk /opt/mihenk
RUN install --directory --owner=node --group=node --mode=0700 /var/lib/mihenk /var/backups/mihenk
ENV PATH=/opt/mihenk/node_modules/.bin:$PATH HOST=0.0.0.0 PORT=3000 DATA_DIR=/var/lib/mihenk
USER node
VOLUME /var/lib/mihenk
EXPOSE 3000
HEALTHCHECK --start-period=3m CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["mihenk"]
CMD ["start"]
