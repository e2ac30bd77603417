# DISCORD_TOKEN=... docker compose -f deploy/compose.yaml up -d
name: oddboard

services:
  oddboard:
    build: ..
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set it here or in deploy/.env}
      ODDBOARD_HTTP: 0.0.0.0:9100
    ports:
      - 127.0.0.1:9100:9100
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

volumes:
  data:
