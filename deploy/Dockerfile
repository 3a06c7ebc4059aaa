# From the repository's root: docker build -f deploy/Dockerfile -t linkhall .
# With buildah, add `--format docker`: its default format has no place for the health check.
FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/linkhall \
    && /opt/linkhall/bin/pip install --no-cache-dir -c deploy/constraints.txt .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin linkhall \
    && install -d -o linkhall -g linkhall -m 700 /data
COPY --from=build /opt/linkhall /opt/linkhall
ENV PATH=/opt/linkhall/bin:$PATH \
    LINKHALL_HOST=0.0.0.0 \
    LINKHALL_PORT=8000 \
    LINKHALL_DATABASE=/data/linkhall.db
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=5s --timeout=6s --start-period=30s \
    CMD ["python", "-c", "import http.client, os, sys; node = http.client.HTTPConnection('127.0.0.1', int(os.environ['LINKHALL_PORT']), timeout=5); node.request('GET', '/health'); sys.exit(node.getresponse().status != 200)"]
ENTRYPOINT ["linkhall"]
CMD ["serve"]
