# Put DISCORD_TOKEN=... in deploy/.env, then: docker compose -f deploy/compose.yaml up -d
# For the web board, add BOARD_DOMAIN=board.example.com and COMPOSE_PROFILES=web there too.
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
      # This port is not published, so only the proxy reaches it.
      ODDBOARD_WEB: ${BOARD_DOMAIN:+0.0.0.0:8150}
      ODDBOARD_WEB_URL: ${BOARD_DOMAIN:+https://${BOARD_DOMAIN}}
    ports:
      - 127.0.0.1:9100:9100
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]

  # Gets a certificate for the domain, and renews it.
  proxy:
    image: caddy:2
    profiles: [web]
    restart: unless-stopped
    command: caddy reverse-proxy --from ${BOARD_DOMAIN:-localhost} --to oddboard:8150
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: [no-new-privileges:true]

volumes:
  data:
  certificates:
