# One image for every service. Build it from the repository's root: `make image`.
# The base needs Python 3.11 or later with venv, as `python3`.
ARG BASE_IMAGE=python:3.11-slim-bookworm

FROM ${BASE_IMAGE} AS build
# For a hospital's own mirrors. The secret `ca` is a bundle of the CAs that sign them.
ARG PIP_INDEX_URL
ARG PIP_NO_CACHE_DIR=1
ARG PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src

# The libraries change least, so they have a layer of their own. requirements.txt also pins the
# development tools, which is why it only constrains.
COPY pyproject.toml requirements.txt ./
RUN --mount=type=secret,id=ca \
    if [ -s /run/secrets/ca ]; then export PIP_CERT=/run/secrets/ca; fi \
    && python3 -m venv /opt/bedside \
    && python3 -c 'import tomllib; \
project = tomllib.load(open("pyproject.toml", "rb"))["project"]; \
extras = project["optional-dependencies"]; \
print(*project["dependencies"], *extras["s3"], *extras["tracing"], sep="\n")' > needed.txt \
    && /opt/bedside/bin/pip install --quiet --constraint requirements.txt --requirement needed.txt

COPY . .
ARG HF_ENDPOINT=https://huggingface.co
ARG HF_HUB_DISABLE_XET=1
ARG HF_HUB_ETAG_TIMEOUT=60
RUN --mount=type=secret,id=ca \
    if [ -s /run/secrets/ca ]; then export PIP_CERT=/run/secrets/ca SSL_CERT_FILE=/run/secrets/ca; fi \
    && /opt/bedside/bin/pip install --quiet --no-deps . \
    && /opt/bedside/bin/pip uninstall --quiet --yes pip setuptools \
    && /opt/bedside/bin/python deploy/bake.py /opt/bedside

FROM ${BASE_IMAGE}
LABEL org.opencontainers.image.title="Bedside"
RUN echo 'bedside:x:10001:10001::/tmp:/usr/sbin/nologin' >> /etc/passwd \
    && echo 'bedside:x:10001:' >> /etc/group \
    && install -d -o 10001 -g 10001 -m 0700 /data /spool /store
COPY --from=build /opt/bedside /opt/bedside
COPY --chmod=0755 deploy/entrypoint /opt/bedside/entrypoint
# /data is no VOLUME: a pod that lacks its database's URL must fail, not start on a SQLite file.
ENV PATH=/opt/bedside/bin:$PATH \
    BEDSIDE_HOST=0.0.0.0 \
    BEDSIDE_DATA_DIR=/data \
    BEDSIDE_CACHE_DIR=/tmp/cache \
    BEDSIDE_ENCODER_MODEL=/opt/bedside/encoder \
    HF_HUB_OFFLINE=1 \
    PYTHONDONTWRITEBYTECODE=1
USER 10001:10001
WORKDIR /tmp
EXPOSE 8080 9100 50051
ENTRYPOINT ["/opt/bedside/entrypoint"]
CMD ["serve"]
