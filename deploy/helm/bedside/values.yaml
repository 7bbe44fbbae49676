# docs/install.md walks through these. ci/minimal.yaml is the least that installs.

image:
  # Required: where you pushed what `make image` built.
  repository: ""
  # By default, the chart's appVersion. May end in @sha256:…
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# Names of existing Secrets. Their keys are variable names, and only the pods that need one get it.
secrets:
  # Required. BEDSIDE_GATEWAY_DATABASE_URL and BEDSIDE_SIGNING_KEYS; BEDSIDE_OIDC_CLIENT_SECRET.
  gateway: ""
  # Required. BEDSIDE_ALERTS_DATABASE_URL; the webhook secret, the mail password, secret contacts.
  alerts: ""
  # The same database variables, for accounts that own the tables. By default, the two above.
  gatewayMigration: ""
  alertsMigration: ""
  # BEDSIDE_KAFKA_SASL_USERNAME and BEDSIDE_KAFKA_SASL_PASSWORD.
  kafka: ""
  # BEDSIDE_BUILDER_BROKER_URL. Without it there are no workers, and the builder builds by itself.
  broker: ""
  # AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, for the builder and the workers.
  store: ""
  # The same, read-only, for the other services. By default, the one above.
  storeReader: ""
  # BEDSIDE_LLM_API_KEY.
  llm: ""
  # BEDSIDE_ENCODER_API_KEY.
  encoder: ""

paging:
  # Required: addresses, as in docs/alerts.md, that reach a person round the clock. If they hold a
  # token, put BEDSIDE_ALERTS_URGENT_CONTACTS in secrets.alerts and set the next value instead.
  urgentContacts: []
  urgentContactsInSecret: false
  dutyContacts: []
  operatorContacts: []
  # A list of rungs, each a list of contacts.
  escalation: []
  # Required, such as Asia/Taipei: a pod's own zone is UTC, which would shift the duty hours.
  timeZone: ""
  dutyHours: mon-fri 08:00-17:00
  # From each ward's id to its name, duty_hours, holidays, urgent_contacts and duty_contacts, as in
  # docs/wards.md. If a contact holds a token, put BEDSIDE_ALERTS_WARDS in secrets.alerts instead.
  wards: {}
  smtp:
    host: ""
    port: 587
    sender: ""

# A job publishes this pack if the store has no active release. On later upgrades it builds the
# active content again for the new version, and never replaces what an editor has activated.
pack:
  # false leaves publishing to you. The services that answer are not ready until you do.
  publish: true
  # A folder in the builder's image, or under /pack on the claim. By default, the starter pack.
  path: ""
  existingClaim: ""
  # The clinician who reviewed this pack.
  approvedBy: ""
  # Lets content that nobody has approved reach patients, here and in the console. For trials.
  allowUnreviewed: false

# Required: one of url and existingClaim. It holds the editors' work, so the chart never owns it.
store:
  # s3://bucket/prefix
  url: ""
  endpoint: ""
  region: us-east-1
  # A ReadWriteMany claim.
  existingClaim: ""

# Holds patients' words while the database is down, so use an encrypted class. Gateways share it.
spool:
  existingClaim: ""
  storageClass: ""
  accessMode: ReadWriteMany
  size: 2Gi

kafka:
  # host:port of each broker. Without any, events go from the outbox straight to alerts.
  servers: []
  topic: bedside.events.v1
  group: bedside-alerts
  securityProtocol: PLAINTEXT
  # A Secret with ca.crt, tls.crt and tls.key, for brokers that ask for a client certificate.
  tlsSecret: ""

oidc:
  issuer: ""
  clientId: ""
  audience: ""
  rolesClaim: roles
  # From the provider's names to nurse, editor or admin.
  roles: {}
  # The claim that lists a nurse's wards, and from its names to ward ids. Staff with none see all.
  wardsClaim: ""
  wards: {}

# docs/line.md. Patients' text passes through LINE.
line:
  # secrets.gateway must then hold BEDSIDE_LINE_CHANNEL_SECRET and BEDSIDE_LINE_ACCESS_TOKEN.
  enabled: false
  # Such as @123abcde, for the QR code. By default, LINE is asked.
  accountId: ""
  # Another host for every call to LINE.
  apiUrl: ""

# OpenAI-compatible endpoints. Patients' text is sent to them.
llm:
  url: ""
  model: ""
encoder:
  url: ""
  model: ""

ingress:
  # The ingress controller's addresses or networks. Without them, all sign-ins share one rate limit.
  trustedProxies: []
  # Let the patients' ingress take bodies of 20 MB, for photos.
  # Both hosts are required, for links and pages, even if you route to the Services yourself.
  patients:
    enabled: true
    host: ""
    className: ""
    tlsSecret: ""
    annotations: {}
  staff:
    enabled: true
    host: ""
    className: ""
    tlsSecret: ""
    annotations: {}

mutualTls:
  # Each service but the workers then needs a Secret with ca.crt, tls.crt and tls.key. It is named
  # <release>-<service>-tls, or by services.<service>.tlsSecret, and its certificate is for
  # <release>-<service>.<namespace>.svc.<clusterDomain>.
  enabled: false

# A ConfigMap whose ca.crt lists every CA to trust for mail, webhooks, sign-in, Kafka and S3.
caBundle: ""
clusterDomain: cluster.local
# "::" on an IPv6 cluster.
listenAddress: 0.0.0.0
# The longest that the cluster's DNS may give an old answer. A stopping pod outlasts it.
dnsCacheSeconds: 30

monitoring:
  # These two need the Prometheus Operator.
  serviceMonitors: false
  rules: false
  # What the operator selects them by.
  labels: {}
  # How often a synthetic crisis goes through the whole path. 0 turns it off.
  canarySeconds: 300
  # An OTLP/HTTP collector, for traces.
  otlpEndpoint: ""

networkPolicy:
  enabled: true
  # Lists of NetworkPolicy peers. An empty list means anyone, so narrow them.
  from:
    patients: []
    staff: []
    monitoring: []
  # A pod reaches only those that it uses. The ports of the addresses given above are added.
  egress:
    # A policy sees the port of the DNS pods, which on OpenShift is 5353.
    dns: {to: [], ports: [53, 5353]}
    postgresql: {to: [], ports: [5432]}
    valkey: {to: [], ports: [6379]}
    kafka: {to: [], ports: []}
    store: {to: [], ports: []}
    paging: {to: [], ports: [443]}
    oidc: {to: [], ports: []}
    line: {to: [], ports: []}
    llm: {to: [], ports: []}
    encoder: {to: [], ports: []}
    tracing: {to: [], ports: []}

# Any other variable of docs/settings.md, for every pod. services.<service>.settings is for one.
settings: {}

# On OpenShift, set runAsUser, runAsGroup and fsGroup to null. Most ReadWriteMany volumes ignore
# fsGroup: give the spool to this user, or list the group that owns it in supplementalGroups.
podSecurityContext:
  runAsUser: 10001
  runAsGroup: 10001
  fsGroup: 10001
  supplementalGroups: []

# Each of these can be set for one service, under services.<service>.
defaults:
  # Overrides image.tag, so that one team can release alone.
  tag: ""
  # With min equal to max there is no autoscaler.
  replicas: {min: 2, max: 4, cpuPercent: 70}
  resources:
    requests: {cpu: 100m, memory: 256Mi}
    limits: {memory: 512Mi}
  settings: {}
  tlsSecret: ""
  accountAnnotations: {}
  podAnnotations: {}
  priorityClassName: ""
  nodeSelector: {}
  tolerations: []
  affinity: {}

services:
  gateway:
    replicas: {max: 8}
    resources:
      requests: {cpu: 250m, memory: 384Mi}
      # Reading a large photo may take 768 MB, and 16 files of 20 MB may wait behind it.
      limits: {memory: 2Gi}
  safety:
    replicas: {max: 8}
    resources:
      requests: {cpu: 500m, memory: 512Mi}
      # The encoder takes its number of threads from the CPU limit.
      limits: {cpu: 2, memory: 1Gi}
  retriever:
    resources:
      requests: {cpu: 250m, memory: 512Mi}
      limits: {cpu: 2, memory: 2Gi}
  clarifier:
    resources:
      limits: {memory: 1Gi}
  generator:
    resources:
      limits: {memory: 1Gi}
  reviewer:
    resources:
      requests: {cpu: 250m, memory: 512Mi}
      limits: {cpu: 2, memory: 1Gi}
  alerts: {}
  builder:
    replicas: {min: 1, max: 2}
    resources:
      requests: {cpu: 250m, memory: 1Gi}
      limits: {cpu: 2, memory: 4Gi}
  worker:
    replicas: {min: 1}
    resources:
      requests: {cpu: 500m, memory: 1Gi}
      limits: {cpu: 2, memory: 4Gi}
