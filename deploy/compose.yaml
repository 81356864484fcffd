# From the repository's root: docker compose -f deploy/compose.yaml up -d --build
name: magic-square

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    volumes:
      - data:/data
    restart: unless-stopped
    # The bot takes up to 25 s to finish its replies.
    stop_grace_period: 30s
    # Each answer logs a line, and the default driver never drops any.
    logging:
      driver: local

volumes:
  data:
    name: magic-square
