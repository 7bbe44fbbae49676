# Everything switched on.
image:
  repository: registry.hospital.example/bedside
  pullSecrets: [registry]
secrets:
  gateway: bedside-gateway
  alerts: bedside-alerts
  gatewayMigration: bedside-gateway-owner
  alertsMigration: bedside-alerts-owner
  kafka: bedside-kafka
  broker: bedside-broker
  store: bedside-store
  storeReader: bedside-store-reader
  llm: bedside-llm
  encoder: bedside-encoder
paging:
  urgentContactsInSecret: true
  dutyContacts: ["mailto:case-managers@hospital.example"]
  operatorContacts: ["mailto:it@hospital.example"]
  escalation:
    - [https://pager.hospital.example/senior]
    - ["mailto:head@hospital.example"]
  timeZone: Asia/Taipei
  wards:
    7B: {name: Head and neck, duty_hours: "mon-sat 08:00-20:00", urgent_contacts: "mailto:7b@hospital.example"}
  smtp: {host: mail.hospital.example, sender: bedside@hospital.example}
pack:
  existingClaim: ward-pack
  path: /pack/ward
  approvedBy: Dr Wu
store:
  url: s3://bedside/releases
  endpoint: https://s3.hospital.example:9000
spool:
  storageClass: encrypted-shared
kafka:
  servers: [kafka-1.hospital.example:9093, kafka-2.hospital.example:9093]
  securityProtocol: SASL_SSL
  tlsSecret: bedside-kafka-tls
oidc:
  issuer: https://id.hospital.example/realms/staff
  clientId: bedside-console
  rolesClaim: realm_access.roles
  roles: {ward-7b: nurse, patient-education: editor, it: admin}
  wardsClaim: realm_access.roles
  wards: {ward-7b: 7B}
llm: {url: "http://vllm.models:8000/v1", model: ward-model}
encoder: {url: "https://embeddings.hospital.example/v1", model: ward-encoder}
ingress:
  trustedProxies: [10.42.0.0/16]
  patients: {host: ask.hospital.example, className: public, tlsSecret: ask-tls}
  staff: {host: bedside.ward.example, className: internal, tlsSecret: ward-tls}
mutualTls:
  enabled: true
caBundle: hospital-ca
monitoring:
  serviceMonitors: true
  rules: true
  labels: {release: monitoring}
  otlpEndpoint: http://collector.monitoring:4318
networkPolicy:
  from:
    patients: [namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ingress-public}}]
    staff: [namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ingress-internal}}]
    monitoring: [namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: monitoring}}]
  egress:
    postgresql: {to: [ipBlock: {cidr: 10.20.0.0/24}]}
settings:
  BEDSIDE_LOG_LEVEL: INFO
services:
  gateway:
    settings: {BEDSIDE_RETENTION_DAYS: 3650, BEDSIDE_SPOOL_ENTRIES: 1000000}
  safety:
    tag: 0.1.1
    replicas: {min: 3, max: 12}
    tolerations: [{key: clinical, operator: Exists}]
  alerts:
    replicas: {min: 2, max: 2}
