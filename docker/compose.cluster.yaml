# Three nodes on one Redis, behind HAProxy on http://localhost:8080. In this folder:
#   export REDIS_PASSWORD=$(openssl rand -hex 16)
#   docker compose -f compose.cluster.yaml up -d
name: wordrace-cluster

x-node: &node
  build: { context: .., dockerfile: docker/Dockerfile }
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    redis: { condition: service_healthy }
  environment:
    WORDRACE_STORE: redis://:${REDIS_PASSWORD:?set it to letters and digits}@redis:6379/0
    WORDRACE_TRUSTED_PROXY: &subnet ${SUBNET:-172.29.81.0/24}

services:
  node1: *node
  node2: *node
  node3: *node

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --requirepass, "${REDIS_PASSWORD}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 2s
      start_period: 1m
    volumes: ["games:/data"]

  balancer:
    image: haproxy:lts
    restart: unless-stopped
    depends_on: [node1, node2, node3]
    environment:
      FOLLOW_DNS: "1"
    # Plain HTTP, for a proxy on this machine to put TLS in front of.
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]

networks:
  default:
    ipam:
      config: [subnet: *subnet]

volumes:
  games:
