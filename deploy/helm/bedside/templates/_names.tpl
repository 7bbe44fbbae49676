{{/*
Most definitions take a pod: a dict of
  root      the chart's context
  name      the pod's own, such as safety or migrate-alerts
  service   whose image and values it uses
  config    those values, over the defaults
  uses      what it depends on, which decides its variables, volumes and egress alike
*/}}

{{- define "bedside.name" -}}
{{ .root.Release.Name }}-{{ .name }}
{{- end }}

{{- define "bedside.selector" -}}
app.kubernetes.io/name: bedside
app.kubernetes.io/instance: {{ .root.Release.Name | quote }}
app.kubernetes.io/component: {{ .name }}
{{- end }}

{{/* No chart version: it would restart every team's pods on one team's release. */}}
{{- define "bedside.metadata" -}}
name: {{ include "bedside.name" . }}
namespace: {{ .root.Release.Namespace | quote }}
labels:
  {{- include "bedside.selector" . | nindent 2 }}
  app.kubernetes.io/managed-by: {{ .root.Release.Service }}
{{- end }}

{{- define "bedside.grpcServices" -}}
[safety, retriever, clarifier, generator, reviewer, alerts, builder]
{{- end }}

{{/* Every pod that these values call for, as YAML, without `root`. */}}
{{- define "bedside.pods" -}}
{{- $v := .Values }}
{{- $uses := dict
  "gateway" (list "gateway" "tls" "store" "kafka" "postgresql" "oidc" "line")
  "safety" (list "grpc" "tls" "store" "encoder" "llm")
  "retriever" (list "grpc" "tls" "store" "encoder")
  "clarifier" (list "grpc" "tls" "store")
  "generator" (list "grpc" "tls" "store" "llm")
  "reviewer" (list "grpc" "tls" "store" "encoder" "llm")
  "alerts" (list "grpc" "tls" "kafka" "postgresql" "paging")
  "builder" (list "grpc" "tls" "store" "publishing" "encoder" "valkey")
  "worker" (list "store" "publishing" "encoder" "valkey")
}}
{{- $on := dict
  "tls" $v.mutualTls.enabled "kafka" $v.kafka.servers "oidc" $v.oidc.issuer "llm" $v.llm.url
  "encoder" $v.encoder.url "valkey" $v.secrets.broker "tracing" $v.monitoring.otlpEndpoint
  "line" $v.line.enabled
}}
{{- $pods := list }}
{{- range $name := keys $uses | sortAlpha }}
  {{- if or (ne $name "worker") $v.secrets.broker }}
    {{- $pods = append $pods (dict "name" $name "service" $name "uses" (append (get $uses $name) "tracing")) }}
  {{- end }}
{{- end }}
{{- range $owner := list "gateway" "alerts" }}
  {{- $pods = append $pods (dict "name" (print "migrate-" $owner) "service" $owner "job" true "uses" (list "migration" "postgresql")) }}
{{- end }}
{{- if $v.pack.publish }}
  {{- $pods = append $pods (dict "name" "publish" "service" "builder" "job" true "uses" (list "pack" "store" "publishing" "encoder")) }}
{{- end }}
{{- range $pod := $pods }}
  {{- range $part, $setting := $on }}
    {{- if not $setting }}{{ $_ := set $pod "uses" (without $pod.uses $part) }}{{ end }}
  {{- end }}
  {{- $_ := set $pod "config" (mergeOverwrite (deepCopy $v.defaults) (get $v.services $pod.service | default dict)) }}
{{- end }}
{{- toYaml $pods }}
{{- end }}

{{/*
A stopping pod serves on until the gateway has stopped calling it: DNS must forget the pod, and
then a connection must reach its greatest age, which is when gRPC looks the name up again.
*/}}
{{- define "bedside.connectionAgeSeconds" -}}10{{- end }}
{{- define "bedside.drainSeconds" -}}
{{- if has "grpc" .uses -}}
{{ add .root.Values.dnsCacheSeconds (include "bedside.connectionAgeSeconds" .) 5 }}
{{- else if has "gateway" .uses -}}
15
{{- else -}}
0
{{- end }}
{{- end }}

{{/* A job's account and policy must exist before it does. A schema is never rolled back. */}}
{{- define "bedside.hook" -}}
helm.sh/hook: pre-install,pre-upgrade{{ if has "pack" .uses }},pre-rollback{{ end }}
{{- end }}
{{- define "bedside.beforeJob" -}}
{{ include "bedside.hook" . }}
helm.sh/hook-weight: "-1"
helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
{{- end }}
