"""What every Bedside process needs: settings, logs, gRPC servers and channels, health."""
