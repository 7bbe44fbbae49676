{{- /* What the schema cannot explain. Everything that is wrong is reported at once. */}}
{{- $v := .Values }}
{{- $contacts := concat $v.paging.urgentContacts $v.paging.dutyContacts $v.paging.operatorContacts $v.paging.escalation | toJson }}
{{- $hosts := list $v.ingress.patients.host $v.ingress.staff.host }}
{{- $rules := dict
  "image.repository: name the image that `make image` built"
    $v.image.repository
  "secrets.gateway and secrets.alerts: name the two existing Secrets"
    (and $v.secrets.gateway $v.secrets.alerts)
  "paging.urgentContacts: name a contact who is reached round the clock, or else set paging.urgentContactsInSecret, but not both"
    (ne (empty $v.paging.urgentContacts) (empty $v.paging.urgentContactsInSecret))
  "paging.timeZone: name the ward's zone, such as Asia/Taipei"
    $v.paging.timeZone
  "paging.smtp: a mailto: contact needs a host and a sender"
    (or (not (contains "mailto:" $contacts)) (and $v.paging.smtp.host $v.paging.smtp.sender))
  "pack.approvedBy: name the clinician who reviewed the pack. The starter pack is model-written and unreviewed; for a trial, set pack.allowUnreviewed"
    (or (not $v.pack.publish) (trim $v.pack.approvedBy) $v.pack.allowUnreviewed)
  "store: set one of url and existingClaim"
    (ne (empty $v.store.url) (empty $v.store.existingClaim))
  "ingress.patients.host and ingress.staff.host: name two different hosts"
    (eq 2 (compact $hosts | uniq | len))
  "oidc: an issuer goes with a clientId or an audience"
    (eq (empty $v.oidc.issuer) (empty (or $v.oidc.clientId $v.oidc.audience)))
  "llm: set both url and model, or neither"
    (eq (empty $v.llm.url) (empty $v.llm.model))
  "encoder: set both url and model, or neither"
    (eq (empty $v.encoder.url) (empty $v.encoder.model))
  "secrets.kafka: SASL needs it"
    (or (not (hasPrefix "SASL" $v.kafka.securityProtocol)) $v.secrets.kafka)
  "kafka.tlsSecret: it needs the securityProtocol SSL or SASL_SSL"
    (or (not $v.kafka.tlsSecret) (hasSuffix "SSL" $v.kafka.securityProtocol))
  "the release's name: use at most 40 letters, digits and hyphens, starting with a letter"
    (regexMatch "^[a-z][a-z0-9-]{0,39}$" .Release.Name)
}}
{{- range include "bedside.pods" . | fromYamlArray }}
  {{- $replicas := .config.replicas }}
  {{- $_ := set $rules (printf "services.%s.replicas: min is over max" .service) (le (int $replicas.min) (int $replicas.max)) }}
  {{- if eq .name "safety" }}
    {{- $_ := set $rules "services.safety.replicas.min: screening needs two replicas or more" (ge (int $replicas.min) 2) }}
  {{- end }}
{{- end }}
{{- $broken := list }}
{{- range $rule, $kept := $rules }}
  {{- if not $kept }}{{ $broken = append $broken $rule }}{{ end }}
{{- end }}
{{- with $broken }}
  {{- fail (print "these values need mending:\n  " (join "\n  " .)) }}
{{- end }}
