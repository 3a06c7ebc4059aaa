# PostgreSQL, two nodes and nginx. It needs a password in .env and a certificate in tls/:
# see docs/operations.md.
name: linkhall

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    LINKHALL_DATABASE: postgresql://linkhall@postgres/linkhall
    PGPASSWORD: ${POSTGRES_PASSWORD:?put it in deploy/.env}
    LINKHALL_TRUSTED_PROXIES: 172.29.80.10
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536
  logging: &logging
    driver: local

services:
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: linkhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in deploy/.env}
    volumes:
      - data:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image first runs a server of its own on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=linkhall]
      interval: 2s
      retries: 30
    restart: unless-stopped
    logging: *logging

  # Fixed addresses, since nginx looks a name up only when it starts, and shares out the matches
  # by the nodes' addresses. Add a node both here and in nginx.conf.
  node1:
    <<: *node
    networks:
      default:
        ipv4_address: 172.29.80.11

  node2:
    <<: *node
    networks:
      default:
        ipv4_address: 172.29.80.12

  nginx:
    image: nginx:1.28
    ports:
      - "${HTTP_PORT:-80}:80"
      - "${HTTPS_PORT:-443}:443"
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - ./tls:/etc/nginx/tls:ro
    networks:
      default:
        ipv4_address: 172.29.80.10
    depends_on:
      node1:
        condition: service_healthy
      node2:
        condition: service_healthy
    restart: unless-stopped
    ulimits:
      nofile: 65536
    logging: *logging

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          ip_range: 172.29.80.128/25

volumes:
  data:
