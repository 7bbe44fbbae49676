# Each rule has a test in rules.test.yml and an entry in docs/runbook.md.
groups:
  - name: bedside-safety-path
    rules:
      - alert: BedsideSafetyPathDown
        expr: |
          max by (job) (up{job=~"bedside-(gateway|safety|alerts)"}) == 0
          or absent(up{job="bedside-gateway"})
          or absent(up{job="bedside-safety"})
          or absent(up{job="bedside-alerts"})
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "No replica of {{ $labels.job }} is up."
          runbook: docs/runbook.md#bedsidesafetypathdown
      - alert: BedsideCanaryNotArriving
        expr: |
          time() - (max(bedside_alerts_canary_timestamp_seconds) or vector(0))
            > 2 * max(bedside_canary_interval_seconds > 0) + 60
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "No synthetic crisis has reached the pager for two intervals."
          runbook: docs/runbook.md#bedsidecanarynotarriving
      - alert: BedsideCanaryNotFlagged
        expr: |
          sum by (instance) (increase(bedside_canary_messages_total{result!="flagged"}[15m])) > 1.5
          or sum by (instance) (increase(bedside_canary_messages_total{result="missed"}[15m])) > 0
        labels: {severity: critical}
        annotations:
          summary: "The canary of {{ $labels.instance }} does not get the crisis reply."
          runbook: docs/runbook.md#bedsidecanarynotflagged
      - alert: BedsideMessagesUnscreened
        expr: max(bedside_turns_waiting_seconds{status="unscreened"}) > 30
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "A message has waited over 30 s to be screened."
          runbook: docs/runbook.md#bedsidemessagesunscreened
      - alert: BedsideScreeningIncomplete
        expr: bedside_safety_complete{job="bedside-safety"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "Safety at {{ $labels.instance }} screens with cues and rules alone."
          runbook: docs/runbook.md#bedsidescreeningincomplete
      - alert: BedsideScreeningDegraded
        expr: sum by (failure) (rate(bedside_safety_degraded_total[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Verdicts are given without a channel ({{ $labels.failure }})."
          runbook: docs/runbook.md#bedsidescreeningdegraded
      - alert: BedsideMessagesNotRecorded
        expr: sum(increase(bedside_turns_unrecorded_total[10m])) > 0
        labels: {severity: critical}
        annotations:
          summary: "Neither the database nor the spool took a message."
          runbook: docs/runbook.md#bedsidemessagesnotrecorded
      - alert: BedsideDatabaseDown
        expr: min by (owner) (bedside_database_up) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "The {{ $labels.owner }} database does not answer."
          runbook: docs/runbook.md#bedsidedatabasedown
      - alert: BedsideDatabaseDamaged
        expr: max by (owner) (bedside_database_damaged) == 1
        labels: {severity: critical}
        annotations:
          summary: "The {{ $labels.owner }} database is damaged, or its disk is failing."
          runbook: docs/runbook.md#bedsidedatabasedamaged
      - alert: BedsideSpoolNotDraining
        expr: max(bedside_spool_entries) > 0 or max(bedside_spool_unreadable) > 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "Messages are stuck in a spool."
          runbook: docs/runbook.md#bedsidespoolnotdraining
      - alert: BedsideOutboxStuck
        expr: max(bedside_outbox_age_seconds) > 60
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "An event has waited over a minute to leave the gateway."
          runbook: docs/runbook.md#bedsideoutboxstuck
      - alert: BedsideConsumerBehind
        expr: |
          min_over_time(sum(bedside_alerts_consumer_lag)[3m:15s]) > 0
          and on () sum(bedside_alerts_consumer_lag) > 60 * sum(rate(bedside_alerts_events_total[3m]))
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "Events in Kafka are over a minute's work behind."
          runbook: docs/runbook.md#bedsideconsumerbehind
      - alert: BedsideKafkaUnreadable
        expr: time() - (bedside_alerts_kafka_contact_timestamp_seconds > 0) > 120
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "Alerts at {{ $labels.instance }} has lost Kafka."
          runbook: docs/runbook.md#bedsidekafkaunreadable
      - alert: BedsidePagesNotDelivered
        expr: max(bedside_alerts_oldest_undelivered_page_seconds) > 120
        labels: {severity: critical}
        annotations:
          summary: "A page has gone undelivered for over two minutes."
          runbook: docs/runbook.md#bedsidepagesnotdelivered
      - alert: BedsideUrgentAlertUnacknowledged
        expr: |
          max by (urgency) (bedside_alerts_oldest_unacknowledged_seconds{urgency="emergency"}) > 300
          or max by (urgency) (bedside_alerts_oldest_unacknowledged_seconds{urgency="urgent"}) > 900
        labels: {severity: critical}
        annotations:
          summary: "Nobody has acknowledged an {{ $labels.urgency }} alert."
          runbook: docs/runbook.md#bedsideurgentalertunacknowledged
      - alert: BedsideDeadLetter
        expr: sum(increase(bedside_alerts_events_total{outcome="dead_letter"}[30m])) > 0
        labels: {severity: critical}
        annotations:
          summary: "An event could not be read or stored."
          runbook: docs/runbook.md#bedsidedeadletter
      - alert: BedsideTestPageOverdue
        expr: time() - max by (contact) (bedside_alerts_test_page_timestamp_seconds) > 26 * 3600
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "No test page has reached {{ $labels.contact }} for over a day."
          runbook: docs/runbook.md#bedsidetestpageoverdue
  - name: bedside-service
    rules:
      - alert: BedsideServiceDown
        expr: |
          max by (job) (up{job=~"bedside-(retriever|clarifier|generator|reviewer|builder)"}) == 0
          or absent(up{job="bedside-retriever"})
          or absent(up{job="bedside-clarifier"})
          or absent(up{job="bedside-generator"})
          or absent(up{job="bedside-reviewer"})
          or absent(up{job="bedside-builder"})
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "No replica of {{ $labels.job }} is up."
          runbook: docs/runbook.md#bedsideservicedown
      - alert: BedsidePatientsHeld
        expr: |
          sum(rate(bedside_turns_total{result="holding",synthetic="false"}[5m]))
            / sum(rate(bedside_turns_total{synthetic="false"}[5m])) > 0.05
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Over 5% of patients' messages get the holding reply."
          runbook: docs/runbook.md#bedsidepatientsheld
      - alert: BedsideScreeningSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(bedside_grpc_call_seconds_bucket{method="Screen"}[5m]))) > 4.5
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "The p99 of screening is near the gateway's 5 s deadline."
          runbook: docs/runbook.md#bedsidescreeningslow
      - alert: BedsideHttpErrors
        expr: |
          sum(rate(bedside_http_requests_total{status=~"5..",route=~"/v1/.*"}[5m]))
            / sum(rate(bedside_http_requests_total{route=~"/v1/.*"}[5m])) > 0.02
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Over 2% of API requests fail."
          runbook: docs/runbook.md#bedsidehttperrors
      - alert: BedsideGrpcErrors
        expr: |
          sum by (service) (rate(bedside_grpc_calls_total{code=~"INTERNAL|UNKNOWN|UNAVAILABLE|RESOURCE_EXHAUSTED"}[5m]))
            / sum by (service) (rate(bedside_grpc_calls_total[5m])) > 0.02
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Over 2% of calls to {{ $labels.service }} fail."
          runbook: docs/runbook.md#bedsidegrpcerrors
      - alert: BedsideReleaseBehind
        expr: max(bedside_gateway_release_behind) == 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "A gateway is not using the active release."
          runbook: docs/runbook.md#bedsidereleasebehind
      - alert: BedsideBuildFailed
        expr: |
          sum(increase(bedside_builder_tasks_total{outcome="failed"}[30m])) > 0
          or (
            max(bedside_builder_builds_running) > 0
            and max(bedside_builder_builds_running offset 30m) > 0
            unless sum(increase(bedside_builder_texts_embedded_total[30m])) > 0
          )
        labels: {severity: warning}
        annotations:
          summary: "A build failed, or has stopped making progress."
          runbook: docs/runbook.md#bedsidebuildfailed
      - alert: BedsideCheckInsLate
        expr: max(bedside_plans_due_seconds) > 1800
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Check-ins have been due for over half an hour."
          runbook: docs/runbook.md#bedsidecheckinslate
      - alert: BedsideLineFailing
        expr: |
          max(bedside_delivery_age_seconds) > 120
          or sum(increase(bedside_line_sends_total{way="push",result="refused"}[15m])) > 0
          or sum(increase(bedside_line_events_total{result="unrecorded"}[15m])) > 0
          or max(bedside_line_spool_unreadable) > 0
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "Messages are not getting to or from LINE."
          runbook: docs/runbook.md#bedsidelinefailing
      - alert: BedsideLineQuotaLow
        expr: min(bedside_line_quota_left_ratio) < 0.2
        labels: {severity: warning}
        annotations:
          summary: "Less than a fifth of this month's LINE pushes is left."
          runbook: docs/runbook.md#bedsidelinequotalow
      - alert: BedsideOperatorNotices
        expr: max(bedside_alerts_notices) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "The alerts service has notices for the operator."
          runbook: docs/runbook.md#bedsideoperatornotices
