{{/* A pod's volumes by name, each with its `path`, its `source` and whether it is `written`. */}}
{{- define "bedside.volumes" -}}
{{- $v := .root.Values -}}
scratch: {path: /tmp, written: true, source: {emptyDir: {}}}
{{- if has "gateway" .uses }}
spool:
  path: /spool
  written: true
  source: {persistentVolumeClaim: {claimName: {{ $v.spool.existingClaim | default (print .root.Release.Name "-spool") | quote }}}}
{{- end }}
{{- if and (has "store" .uses) $v.store.existingClaim }}
store:
  path: /store
  written: {{ has "publishing" .uses }}
  source: {persistentVolumeClaim: {claimName: {{ quote $v.store.existingClaim }}}}
{{- end }}
{{- if and (has "pack" .uses) $v.pack.existingClaim }}
pack:
  path: /pack
  source: {persistentVolumeClaim: {claimName: {{ quote $v.pack.existingClaim }}}}
{{- end }}
{{- if has "tls" .uses }}
tls:
  path: /etc/bedside/tls
  source: {secret: {secretName: {{ .config.tlsSecret | default (print (include "bedside.name" .) "-tls") | quote }}}}
{{- end }}
{{- if and (has "kafka" .uses) $v.kafka.tlsSecret }}
kafka:
  path: /etc/bedside/kafka
  source: {secret: {secretName: {{ quote $v.kafka.tlsSecret }}}}
{{- end }}
{{- with $v.caBundle }}
ca:
  path: /etc/bedside/ca
  source: {configMap: {name: {{ quote . }}}}
{{- end }}
{{- end }}

{{/* All of a pod's spec but its containers. */}}
{{- define "bedside.podSpec" -}}
serviceAccountName: {{ include "bedside.name" . }}
automountServiceAccountToken: false
{{- /* A release named bedside would get variables such as BEDSIDE_STAFF_PORT=tcp://… */}}
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  seccompProfile: {type: RuntimeDefault}
  fsGroupChangePolicy: OnRootMismatch
  {{- range $name, $value := .root.Values.podSecurityContext }}
  {{ $name }}: {{ toJson $value }}
  {{- end }}
{{- with .root.Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- range $name, $value := pick .config "priorityClassName" "nodeSelector" "tolerations" "affinity" }}
{{- with $value }}
{{ $name }}: {{ toJson . }}
{{- end }}
{{- end }}
volumes:
  {{- range $name, $volume := include "bedside.volumes" . | fromYaml }}
  - {{ set $volume.source "name" $name | toJson }}
  {{- end }}
{{- end }}

{{/* All of a container but its arguments, ports and probes. */}}
{{- define "bedside.container" -}}
{{- $image := .root.Values.image -}}
image: {{ print $image.repository ":" (coalesce .config.tag $image.tag .root.Chart.AppVersion) | quote }}
imagePullPolicy: {{ $image.pullPolicy }}
terminationMessagePolicy: FallbackToLogsOnError
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
resources: {{ toJson .config.resources }}
{{ include "bedside.environment" . }}
volumeMounts:
  {{- range $name, $volume := include "bedside.volumes" . | fromYaml }}
  - {name: {{ $name }}, mountPath: {{ $volume.path }}, readOnly: {{ not $volume.written }}}
  {{- end }}
{{- end }}
