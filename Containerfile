# A machine to develop on: AMD's ROCm with all its libraries, and what tools/test and tools/demo need.
#
#   docker build -t hipify-py-dev - < Containerfile
#   docker run --rm -it --device /dev/kfd --device /dev/dri -v "$PWD:/checkout" hipify-py-dev tools/test
#
# Leave out the two devices on a machine with no AMD GPU.
ARG ROCM_VERSION=7.2
FROM docker.io/rocm/dev-ubuntu-24.04:${ROCM_VERSION}-complete

RUN apt-get update -q \
    && apt-get install -qy --no-install-recommends g++ git make python3-dev python3-venv \
    && rm -rf /var/lib/apt/lists/*

# The checkout may hold the host's environment too, so this one has a name of its own.
ENV PATH=/opt/rocm/bin:$PATH HIP_PLATFORM=amd HIPIFY_VENV=.venv-container
WORKDIR /checkout
CMD ["bash"]
