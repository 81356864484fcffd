# From the repository's root: docker build -f deploy/Dockerfile -t magic-square .
FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npx --yes pnpm install --frozen-lockfile && npx --yes pnpm pack --out /magic-square.tgz

FROM node:22-slim
COPY --from=build /magic-square.tgz /tmp/
RUN npm install --global /tmp/magic-square.tgz && rm /tmp/magic-square.tgz && install -d -o node /data
USER node
WORKDIR /data
VOLUME /data
ENV HEALTH_PORT=8080
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8080').then((response) => process.exit(response.ok ? 0 : 1))"]

# Docker restarts a failed container within seconds, and Discord resets the token after 1,000 logins in a day.
# So a failure waits five minutes before it lets the container end. A signal is passed on to the bot.
CMD ["sh", "-c", "magic-square-bot & trap 'kill $!; wait $!; exit $?' TERM INT; wait $! || { status=$?; sleep 300 & wait $!; exit $status; }"]
