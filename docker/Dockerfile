# From the repository's root: docker build -f docker/Dockerfile -t wordrace .

FROM debian:12-slim AS build
WORKDIR /src
COPY . .
# This installs the toolchain first: g++, CMake, esbuild for the client, libicu-dev and the other libraries.
RUN ./dev package

FROM debian:12-slim
COPY --from=build /src/build/release/wordrace.deb /tmp/
# The slim image drops documentation, but the word lists' licences must go with the program.
RUN apt-get update \
 && apt-get install -y --no-install-recommends \
      -o 'Dpkg::Options::=--path-include=/usr/share/doc/wordrace/*' /tmp/wordrace.deb ca-certificates \
 && rm -rf /tmp/wordrace.deb /var/lib/apt/lists/* \
 && useradd --uid 10001 --home-dir /data --shell /usr/sbin/nologin wordrace \
 && install -d -o wordrace -g wordrace -m 700 /data
COPY docker/healthcheck /usr/local/bin/
USER 10001:10001
ENV WORDRACE_STORE=sqlite:/data/wordrace.sqlite
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s CMD ["healthcheck"]
ENTRYPOINT ["wordrace"]
