# Put DISCORD_TOKEN=... in deploy/.env, then: docker compose -f deploy/compose.yaml up -d
name: oddboard

services:
  oddboard:
    build: ..
    restart: unless-stopped
    environment:
      # Not marked as required, since `logs` and `exec` would then demand it too. The bot says if it is missing.
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      ODDBOARD_BACKUP_DIR: ${ODDBOARD_BACKUP_DIR-/data/backups}
      ODDBOARD_BACKUP_KEEP: ${ODDBOARD_BACKUP_KEEP:-7}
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
