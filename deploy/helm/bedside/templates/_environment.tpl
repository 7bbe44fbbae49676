{{/* A pod's plain variables, as a YAML map. Empty ones are left out later. */}}
{{- define "bedside.variables" -}}
{{- $v := .root.Values }}
{{- if not .job }}
BEDSIDE_HOST: {{ $v.listenAddress | quote }}
BEDSIDE_METRICS_PORT: 9100
BEDSIDE_DRAIN_SECONDS: {{ include "bedside.drainSeconds" . }}
{{- end }}
BEDSIDE_CACHE_DIR: /tmp/cache
{{- if has "grpc" .uses }}
BEDSIDE_GRPC_PORT: 50051
BEDSIDE_MAX_CONNECTION_AGE_SECONDS: {{ include "bedside.connectionAgeSeconds" . }}
{{- end }}
{{- if has "gateway" .uses }}
BEDSIDE_HTTP_PORT: 8080
BEDSIDE_STAFF_PORT: 8081
BEDSIDE_PUBLIC_URL: https://{{ $v.ingress.patients.host }}
BEDSIDE_STAFF_URL: https://{{ $v.ingress.staff.host }}
BEDSIDE_TRUSTED_PROXIES: {{ join "," $v.ingress.trustedProxies | quote }}
BEDSIDE_SPOOL_DIR: /spool/entries
BEDSIDE_CANARY_SECONDS: {{ toJson $v.monitoring.canarySeconds }}
{{- range include "bedside.grpcServices" . | fromYamlArray }}
{{- /* The final dot spares each lookup a walk through the search domains. */}}
BEDSIDE_{{ upper . }}_ADDRESS: dns:///{{ $.root.Release.Name }}-{{ . }}.{{ $.root.Release.Namespace }}.svc.{{ $v.clusterDomain }}.:50051
{{- end }}
{{- end }}
{{- if has "tls" .uses }}
BEDSIDE_TLS_CA: /etc/bedside/tls/ca.crt
BEDSIDE_TLS_CERTIFICATE: /etc/bedside/tls/tls.crt
BEDSIDE_TLS_KEY: /etc/bedside/tls/tls.key
{{- end }}
{{- if $v.caBundle }}
SSL_CERT_FILE: /etc/bedside/ca/ca.crt
AWS_CA_BUNDLE: /etc/bedside/ca/ca.crt
{{- end }}
{{- if has "store" .uses }}
BEDSIDE_STORE_URL: {{ $v.store.url | default "/store" | quote }}
{{- if $v.store.url }}
AWS_ENDPOINT_URL: {{ $v.store.endpoint | quote }}
AWS_DEFAULT_REGION: {{ $v.store.region | quote }}
AWS_EC2_METADATA_DISABLED: true
{{- end }}
{{- end }}
{{- if has "publishing" .uses }}
BEDSIDE_BUILDER_REQUIRE_APPROVAL: {{ not $v.pack.allowUnreviewed }}
{{- end }}
{{- if has "kafka" .uses }}
BEDSIDE_KAFKA_SERVERS: {{ join "," $v.kafka.servers | quote }}
BEDSIDE_KAFKA_TOPIC: {{ $v.kafka.topic | quote }}
BEDSIDE_KAFKA_GROUP: {{ $v.kafka.group | quote }}
BEDSIDE_KAFKA_SECURITY_PROTOCOL: {{ $v.kafka.securityProtocol }}
{{- if $v.kafka.tlsSecret }}
BEDSIDE_KAFKA_TLS_CA: /etc/bedside/kafka/ca.crt
BEDSIDE_KAFKA_TLS_CERTIFICATE: /etc/bedside/kafka/tls.crt
BEDSIDE_KAFKA_TLS_KEY: /etc/bedside/kafka/tls.key
{{- end }}
{{- end }}
{{- if has "paging" .uses }}
{{- $rungs := list }}
{{- range $v.paging.escalation }}{{ $rungs = append $rungs (join " " .) }}{{ end }}
BEDSIDE_ALERTS_CONSOLE_URL: https://{{ $v.ingress.staff.host }}
BEDSIDE_ALERTS_URGENT_CONTACTS: {{ join " " $v.paging.urgentContacts | quote }}
BEDSIDE_ALERTS_DUTY_CONTACTS: {{ join " " $v.paging.dutyContacts | quote }}
BEDSIDE_ALERTS_OPERATOR_CONTACTS: {{ join " " $v.paging.operatorContacts | quote }}
BEDSIDE_ALERTS_ESCALATION_CONTACTS: {{ join " > " $rungs | quote }}
BEDSIDE_ALERTS_TIME_ZONE: {{ $v.paging.timeZone | quote }}
BEDSIDE_ALERTS_DUTY_HOURS: {{ $v.paging.dutyHours | quote }}
{{- with $v.paging.wards }}
BEDSIDE_ALERTS_WARDS: {{ toJson . | quote }}
{{- end }}
BEDSIDE_ALERTS_SMTP_HOST: {{ $v.paging.smtp.host | quote }}
BEDSIDE_ALERTS_SMTP_PORT: {{ $v.paging.smtp.port }}
BEDSIDE_ALERTS_SMTP_SENDER: {{ $v.paging.smtp.sender | quote }}
{{- end }}
{{- if has "oidc" .uses }}
BEDSIDE_OIDC_ISSUER: {{ $v.oidc.issuer | quote }}
BEDSIDE_OIDC_CLIENT_ID: {{ $v.oidc.clientId | quote }}
BEDSIDE_OIDC_AUDIENCE: {{ $v.oidc.audience | quote }}
BEDSIDE_OIDC_ROLES_CLAIM: {{ $v.oidc.rolesClaim | quote }}
BEDSIDE_OIDC_WARDS_CLAIM: {{ $v.oidc.wardsClaim | quote }}
{{- with $v.oidc.wards }}
BEDSIDE_OIDC_WARDS: {{ toJson . }}
{{- end }}
{{- with $v.oidc.roles }}
BEDSIDE_OIDC_ROLES: {{ toJson . }}
{{- end }}
{{- end }}
{{- if has "line" .uses }}
BEDSIDE_LINE_ACCOUNT_ID: {{ $v.line.accountId | quote }}
BEDSIDE_LINE_API_URL: {{ $v.line.apiUrl | quote }}
{{- end }}
{{- if has "llm" .uses }}
BEDSIDE_LLM_URL: {{ $v.llm.url | quote }}
BEDSIDE_LLM_MODEL: {{ $v.llm.model | quote }}
{{- end }}
{{- if has "encoder" .uses }}
BEDSIDE_ENCODER_URL: {{ $v.encoder.url | quote }}
BEDSIDE_ENCODER_MODEL: {{ $v.encoder.model | quote }}
{{- end }}
{{- if has "tracing" .uses }}
OTEL_EXPORTER_OTLP_ENDPOINT: {{ $v.monitoring.otlpEndpoint | quote }}
{{- end }}
{{- end }}

{{/*
Keys that a Secret must have, each with its Secret. Without one the pod does not start, where the
process alone might carry on with a default.
*/}}
{{- define "bedside.requiredKeys" -}}
{{- $v := .root.Values }}
{{- if has "migration" .uses }}
BEDSIDE_{{ upper .service }}_DATABASE_URL: {{ get $v.secrets (print .service "Migration") | default (get $v.secrets .service) | quote }}
{{- else if has "postgresql" .uses }}
BEDSIDE_{{ upper .service }}_DATABASE_URL: {{ get $v.secrets .service | quote }}
{{- end }}
{{- if has "gateway" .uses }}
BEDSIDE_SIGNING_KEYS: {{ $v.secrets.gateway | quote }}
{{- end }}
{{- if has "line" .uses }}
BEDSIDE_LINE_CHANNEL_SECRET: {{ $v.secrets.gateway | quote }}
BEDSIDE_LINE_ACCESS_TOKEN: {{ $v.secrets.gateway | quote }}
{{- end }}
{{- if and (has "paging" .uses) $v.paging.urgentContactsInSecret }}
BEDSIDE_ALERTS_URGENT_CONTACTS: {{ $v.secrets.alerts | quote }}
{{- end }}
{{- if has "valkey" .uses }}
BEDSIDE_BUILDER_BROKER_URL: {{ $v.secrets.broker | quote }}
{{- end }}
{{- end }}

{{- define "bedside.environment" -}}
{{- $secrets := .root.Values.secrets }}
{{- $required := include "bedside.requiredKeys" . | fromYaml }}
{{- $variables := include "bedside.variables" . | fromYaml }}
{{- range $given := list .root.Values.settings .config.settings }}
  {{- range $name, $value := $given }}{{ $_ := set $variables $name $value }}{{ end }}
{{- end -}}
env:
  {{- range $name, $value := $variables }}
  {{- /* toJson, since Helm prints a million as 1e+06. */}}
  {{- $text := kindIs "string" $value | ternary $value (toJson $value) }}
  {{- if and $text (not (hasKey $required $name)) }}
  - {name: {{ $name }}, value: {{ quote $text }}}
  {{- end }}
  {{- end }}
  {{- range $name, $secret := $required }}
  - {name: {{ $name }}, valueFrom: {secretKeyRef: {name: {{ quote $secret }}, key: {{ $name }}}}}
  {{- end }}
{{- $store := has "publishing" .uses | ternary $secrets.store ($secrets.storeReader | default $secrets.store) }}
{{- $byUse := dict
  "gateway" $secrets.gateway "paging" $secrets.alerts "kafka" $secrets.kafka "store" $store
  "llm" $secrets.llm "encoder" $secrets.encoder
}}
{{- $whole := list }}
{{- range .uses }}
  {{- with get $byUse . }}{{ $whole = append $whole (dict "secretRef" (dict "name" .)) }}{{ end }}
{{- end }}
{{- with $whole }}
envFrom: {{ toJson . }}
{{- end }}
{{- end }}
