# Deno's build needs glibc, so these are Debian images and not Alpine.
FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp && npm install --global --prefix /opt/aloft /tmp/aloft-*.tgz

FROM node:22-slim
COPY --from=build /opt/aloft /opt/aloft
RUN install --directory --owner node --group node /data
ENV PATH=/opt/aloft/bin:$PATH ALOFT_DATA_DIR=/data
USER node
VOLUME /data
EXPOSE 8000 8443
ENTRYPOINT ["aloft"]
