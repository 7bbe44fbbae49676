-- A database and an account for each owner. Runs once, when the Compose volume is new.
\getenv gateway GATEWAY_PASSWORD
\getenv alerts ALERTS_PASSWORD
CREATE ROLE gateway LOGIN PASSWORD :'gateway';
CREATE ROLE alerts LOGIN PASSWORD :'alerts';
CREATE DATABASE gateway OWNER gateway;
CREATE DATABASE alerts OWNER alerts;
REVOKE ALL ON DATABASE gateway, alerts FROM PUBLIC;
