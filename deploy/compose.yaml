# The cluster's shape on one machine, for trials. docs/install.md has the commands.
name: bedside

x-variables: &variables
  BEDSIDE_STORE_URL: /store
  BEDSIDE_BUILDER_REQUIRE_APPROVAL: ${BEDSIDE_BUILDER_REQUIRE_APPROVAL:-false}

x-gateway-database: &gateway-database
  BEDSIDE_GATEWAY_DATABASE_URL: postgresql://gateway:${GATEWAY_PASSWORD:?run make compose-env}@postgres/gateway
x-alerts-database: &alerts-database
  BEDSIDE_ALERTS_DATABASE_URL: postgresql://alerts:${ALERTS_PASSWORD:?run make compose-env}@postgres/alerts

x-container: &container
  image: ${IMAGE:-bedside:0.1.0}
  pull_policy: never
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-service: &service
  <<: *container
  restart: unless-stopped
  stop_grace_period: 1m
  environment: *variables
  volumes: ["store:/store:ro"]
  depends_on:
    publish: {condition: service_completed_successfully}
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:9100/readyz')"]
    interval: 10s
    timeout: 5s
    start_period: 2m

x-publishing: &publishing
  <<: *service
  environment:
    <<: *variables
    BEDSIDE_BUILDER_BROKER_URL: redis://:${VALKEY_PASSWORD:?run make compose-env}@valkey:6379/0
  volumes: ["store:/store"]

services:
  migrate:
    <<: *container
    command: [migrate]
    environment:
      <<: [*gateway-database, *alerts-database]
    depends_on:
      postgres: {condition: service_healthy}

  publish:
    <<: *container
    command: [pack, ensure, --by=compose]
    environment: *variables
    volumes: ["store:/store"]

  gateway:
    <<: *service
    command: [run, gateway]
    ports: ["127.0.0.1:8080:8080"]
    environment:
      <<: [*variables, *gateway-database]
      BEDSIDE_SIGNING_KEYS: ${BEDSIDE_SIGNING_KEYS:?run make compose-env}
      BEDSIDE_PUBLIC_URL: ${BEDSIDE_PUBLIC_URL:-http://127.0.0.1:8080}
      BEDSIDE_SPOOL_DIR: /spool
      BEDSIDE_LINE_CHANNEL_SECRET: ${BEDSIDE_LINE_CHANNEL_SECRET:-}
      BEDSIDE_LINE_ACCESS_TOKEN: ${BEDSIDE_LINE_ACCESS_TOKEN:-}
      BEDSIDE_KAFKA_SERVERS: kafka:9092
      BEDSIDE_CANARY_SECONDS: 300
      BEDSIDE_SAFETY_ADDRESS: dns:///safety:50051
      BEDSIDE_RETRIEVER_ADDRESS: dns:///retriever:50051
      BEDSIDE_CLARIFIER_ADDRESS: dns:///clarifier:50051
      BEDSIDE_GENERATOR_ADDRESS: dns:///generator:50051
      BEDSIDE_REVIEWER_ADDRESS: dns:///reviewer:50051
      BEDSIDE_ALERTS_ADDRESS: dns:///alerts:50051
      BEDSIDE_BUILDER_ADDRESS: dns:///builder:50051
    volumes: ["store:/store:ro", "spool:/spool"]
    depends_on:
      migrate: {condition: service_completed_successfully}
      publish: {condition: service_completed_successfully}

  safety: {<<: *service, command: [run, safety], deploy: {replicas: 2}}
  retriever: {<<: *service, command: [run, retriever]}
  clarifier: {<<: *service, command: [run, clarifier]}
  generator: {<<: *service, command: [run, generator]}
  reviewer: {<<: *service, command: [run, reviewer]}
  builder: {<<: *publishing, command: [run, builder]}
  worker: {<<: *publishing, command: [run, worker]}

  alerts:
    <<: *service
    command: [run, alerts]
    environment:
      <<: *alerts-database
      BEDSIDE_KAFKA_SERVERS: kafka:9092
      BEDSIDE_ALERTS_URGENT_CONTACTS: ${BEDSIDE_ALERTS_URGENT_CONTACTS:?add to deploy/.env a webhook that reaches a person}
      BEDSIDE_ALERTS_WEBHOOK_SECRET: ${BEDSIDE_ALERTS_WEBHOOK_SECRET:?run make compose-env}
      BEDSIDE_ALERTS_CONSOLE_URL: ${BEDSIDE_PUBLIC_URL:-http://127.0.0.1:8080}
      BEDSIDE_ALERTS_TIME_ZONE: ${BEDSIDE_ALERTS_TIME_ZONE:-Asia/Taipei}
      BEDSIDE_ALERTS_WARDS: ${BEDSIDE_ALERTS_WARDS:-}
      BEDSIDE_ALERTS_SMTP_HOST: ${BEDSIDE_ALERTS_SMTP_HOST:-}
      BEDSIDE_ALERTS_SMTP_SENDER: ${BEDSIDE_ALERTS_SMTP_SENDER:-}
    volumes: []
    depends_on:
      migrate: {condition: service_completed_successfully}

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run make compose-env}
      GATEWAY_PASSWORD: ${GATEWAY_PASSWORD}
      ALERTS_PASSWORD: ${ALERTS_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./postgres:/docker-entrypoint-initdb.d:ro
    healthcheck:
      # Over TCP: the server that runs owners.sql listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1]
      interval: 2s
      retries: 60

  kafka:
    image: apache/kafka:4.0.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_NUM_PARTITIONS: 4
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka:/var/lib/kafka/data"]

  valkey:
    image: valkey/valkey:8-alpine
    restart: unless-stopped
    # Nothing is saved: the builder queues unfinished builds again when it starts.
    command: [valkey-server, --save, "", --requirepass, "${VALKEY_PASSWORD}"]

  prometheus:
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    volumes: ["./prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]

  grafana:
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    ports: ["127.0.0.1:3000:3000"]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run make compose-env}
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
    volumes:
      - ./grafana/provisioning:/etc/grafana/provisioning:ro
      - ./grafana/dashboards:/etc/grafana/dashboards:ro

volumes:
  postgres:
  kafka:
  store:
  spool:
  prometheus:
