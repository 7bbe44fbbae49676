{{- define "bedside.portOf" -}}
{{- /* The address of a service such as slack:// may hold a token where a host would be. */ -}}
{{- $url := regexReplaceAll "^[a-z0-9]+://([^/]*@)?([A-Za-z0-9.-]+:[0-9]+)([/?].*)?$" . "//${2}" -}}
{{- $url = urlParse (regexMatch "^(https?:|mailto:)?(//|[^/]*$)" $url | ternary $url "//service") -}}
{{ regexFind ":[0-9]+$" $url.host | trimPrefix ":" | default (eq $url.scheme "http" | ternary "80" "443") }}
{{- end }}

{{- $v := .Values }}
{{- if $v.networkPolicy.enabled }}
{{- $brokers := list }}
{{- range $v.kafka.servers }}{{ $brokers = append $brokers (print "//" .) }}{{ end }}
{{- $contacts := concat $v.paging.urgentContacts $v.paging.dutyContacts $v.paging.operatorContacts }}
{{- range $v.paging.escalation }}{{ $contacts = concat $contacts . }}{{ end }}
{{- if $v.paging.smtp.host }}{{ $contacts = append $contacts (printf "//mail:%d" (int $v.paging.smtp.port)) }}{{ end }}
{{- $addresses := dict
  "kafka" $brokers "paging" $contacts "store" (list ($v.store.endpoint | default "https://s3"))
  "oidc" (list $v.oidc.issuer) "llm" (list $v.llm.url) "encoder" (list $v.encoder.url)
  "tracing" (list $v.monitoring.otlpEndpoint) "line" (list ($v.line.apiUrl | default "https://api.line.me"))
}}
{{- $gateway := include "bedside.selector" (dict "root" $ "name" "gateway") | fromYaml }}
{{- range $pod := include "bedside.pods" . | fromYamlArray }}
{{- $_ := set . "root" $ }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "bedside.metadata" . | nindent 2 }}
  {{- if .job }}
  annotations:
    {{- include "bedside.beforeJob" . | nindent 4 }}
  {{- end }}
spec:
  podSelector:
    matchLabels:
      {{- include "bedside.selector" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  {{- if not .job }}
  ingress:
    - from: {{ toJson $v.networkPolicy.from.monitoring }}
      ports: [port: 9100]
    {{- if has "grpc" .uses }}
    - from: [podSelector: {matchLabels: {{ toJson $gateway }}}]
      ports: [port: 50051]
    {{- else if has "gateway" .uses }}
    - from: {{ toJson $v.networkPolicy.from.patients }}
      ports: [port: 8080]
    - from: {{ toJson $v.networkPolicy.from.staff }}
      ports: [port: 8081]
    {{- end }}
  {{- end }}
  egress:
    {{- if has "gateway" .uses }}
    - to: [podSelector: {matchLabels: {{ omit $gateway "app.kubernetes.io/component" | toJson }}}]
      ports: [port: 50051]
    {{- end }}
    {{- $reached := append (empty $v.store.url | ternary (without .uses "store") .uses) "dns" }}
    {{- range $part, $rule := $v.networkPolicy.egress }}
    {{- if has $part $reached }}
    {{- $ports := toStrings $rule.ports }}
    {{- range get $addresses $part | default list }}
      {{- $ports = append $ports (include "bedside.portOf" .) }}
    {{- end }}
    {{- /* A rule with no port would open them all. */}}
    {{- if $ports }}
    - to: {{ toJson $rule.to }}
      ports:
        {{- range uniq $ports }}
        - port: {{ . }}
        {{- if eq $part "dns" }}
        - {port: {{ . }}, protocol: UDP}
        {{- end }}
        {{- end }}
    {{- end }}
    {{- end }}
    {{- end }}
{{- end }}
{{- end }}
