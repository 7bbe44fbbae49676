"""The service's own tables. Each function runs inside one transaction of its caller."""
