# Huizhen as separate parts, on PostgreSQL and a Temporal server.
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" >> .env    # once; it goes into a URL
#   docker compose up --build --wait --scale worker=2
#   docker compose exec gateway huizhen token --user ann
#   docker compose exec worker huizhen doctor
#
# docs/operations.md says how to add a local model, with the profile `ollama`.
#
# The gateway speaks plain HTTP: put a TLS proxy in front of it. Back up the volume `data` as well
# as the database: it holds the key, without which nothing can be read.

name: huizhen

x-password: &password ${POSTGRES_PASSWORD:?set it in .env, in letters and digits}

x-huizhen: &huizhen
  build: .
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Any other HUIZHEN_* setting. With no model, rules do all the work.
  env_file: [{ path: .env, required: false }]
  environment:
    HUIZHEN_DATABASE_URL: postgresql+psycopg://huizhen:${POSTGRES_PASSWORD:?}@postgres/huizhen
    HUIZHEN_TEMPORAL: temporal:7233
    HUIZHEN_TEMPORAL_UI: http://127.0.0.1:8233
    HUIZHEN_DATA: /data
  # The gateway and every worker must read the same key file.
  volumes: ["data:/data"]
  depends_on:
    postgres: { condition: service_healthy }
    temporal-namespace: { condition: service_completed_successfully }

# Keep its version equal to the server's, since it holds the server's schema.
x-temporal-tools: &temporal-tools
  image: temporalio/admin-tools:1.31.2
  restart: on-failure:10
  entrypoint: [/bin/sh, -euc]

services:
  gateway:
    <<: *huizhen
    command: [huizhen, api, --host, 0.0.0.0, --port, "8420"]
    ports: ["${PORT:-8420}:8420"]
    # This passes only when the database, Temporal and a worker are all up.
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8420/healthz")
      interval: 10s
      timeout: 10s
      start_period: 60s

  # It has no port, so `--scale` works, and the gateway's health check speaks for it.
  worker:
    <<: *huizhen
    command: [huizhen, worker]

  postgres:
    image: postgres:17.6-alpine
    restart: unless-stopped
    # Temporal's pools and several workers' would exhaust the default of 100.
    command: [postgres, -c, max_connections=400]
    environment:
      POSTGRES_USER: huizhen
      POSTGRES_PASSWORD: *password
    volumes: ["postgres:/var/lib/postgresql/data"]
    # Over TCP, since the temporary server of the first start listens on a socket only.
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, huizhen]
      interval: 5s
      start_period: 60s

  temporal-schema:
    <<: *temporal-tools
    environment:
      SQL_PASSWORD: *password
    command:
      - |
        sql() { temporal-sql-tool --plugin postgres12 --ep postgres -p 5432 -u huizhen --db "$$@"; }
        update() { sql "$$1" update-schema -d "/etc/temporal/schema/postgresql/v12/$$2/versioned"; }
        prepare() {
          # The first update fails only where there is no schema yet.
          update "$$@" && return
          sql "$$1" create
          sql "$$1" setup-schema -v 0.0
          update "$$@"
        }
        prepare temporal temporal
        prepare temporal_visibility visibility
    depends_on:
      postgres: { condition: service_healthy }

  temporal:
    image: temporalio/server:1.31.2
    restart: unless-stopped
    environment:
      DB: postgres12
      DB_PORT: "5432"
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: huizhen
      POSTGRES_PWD: *password
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/config/dynamicconfig/huizhen.yaml
    configs:
      - source: temporal-tuning
        target: /etc/temporal/config/dynamicconfig/huizhen.yaml
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "7233"]
      interval: 5s
      start_period: 60s
    depends_on:
      temporal-schema: { condition: service_completed_successfully }

  temporal-namespace:
    <<: *temporal-tools
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    command:
      - |
        # The port opens a little before the server can answer.
        until temporal operator cluster health; do sleep 2; done
        temporal operator namespace describe --namespace default ||
          temporal operator namespace create --namespace default
    depends_on:
      temporal: { condition: service_healthy }

  temporal-ui:
    image: temporalio/ui:2.53.0
    restart: unless-stopped
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    # It has no sign-in, and can end any workflow.
    ports: ["127.0.0.1:8233:8080"]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "8080"]
      interval: 10s
      start_period: 60s
    depends_on:
      temporal: { condition: service_healthy }

  ollama:
    profiles: [ollama]
    image: ollama/ollama:0.24.0
    restart: unless-stopped
    environment:
      # It silently cuts a prompt that is longer than this.
      OLLAMA_CONTEXT_LENGTH: ${HUIZHEN_MODEL_CONTEXT:-4096}
      OLLAMA_NO_CLOUD: "1"
    volumes: ["ollama:/root/.ollama"]
    healthcheck:
      test: [CMD, ollama, list]
      interval: 10s
      start_period: 60s

configs:
  # The same tuning as the embedded server's, in huizhen/temporal/embedded.py.
  temporal-tuning:
    content: |
      history.transferProcessorMaxPollRPS: [{ value: 1000 }]
      history.timerProcessorMaxTimeShift: [{ value: 10ms }]
      system.enableActivityEagerExecution: [{ value: true }]
      matching.numTaskqueueReadPartitions: [{ value: 1 }]
      matching.numTaskqueueWritePartitions: [{ value: 1 }]

volumes:
  data:
  ollama:
  postgres:
