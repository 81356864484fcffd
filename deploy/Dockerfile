# From the repository's root: docker build -f deploy/Dockerfile -t magic-square .
FROM node:22-slim AS build
WORKDIR /source
COPY . .
# The first install builds dist/. The second leaves only the libraries that it needs, at the lockfile's versions.
RUN npx --yes pnpm install --frozen-lockfile \
  && rm -rf node_modules \
  && npx --yes pnpm install --frozen-lockfile --prod --ignore-scripts --filter magic-square \
  && chmod +x dist/bot.js dist/cli.cjs

FROM node:22-slim
# For backups.
RUN apt-get update && apt-get install -y --no-install-recommends sqlite3 && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/package.json /opt/magic-square/
COPY --from=build /source/node_modules /opt/magic-square/node_modules
COPY --from=build /source/dist /opt/magic-square/dist
RUN ln -s /opt/magic-square/dist/bot.js /usr/local/bin/magic-square-bot \
  && ln -s /opt/magic-square/dist/cli.cjs /usr/local/bin/magic-square \
  && install -d -o node /data
USER node
WORKDIR /data
VOLUME /data
ENV HEALTH_PORT=8080
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.HEALTH_PORT}`).then((response) => process.exit(response.ok ? 0 : 1))"]

# Docker restarts a failed container within seconds, and Discord resets the token after 1,000 logins in a day.
# So a failure waits five minutes before it lets the container end. A signal is passed on to the bot.
CMD ["sh", "-c", "magic-square-bot & trap 'kill $!; wait $!; exit $?' TERM INT; wait $! || { status=$?; sleep 300 & wait $!; exit $status; }"]
