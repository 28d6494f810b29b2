# Gives a translated Makefile hipcc, the AMD targets, the shims' headers and the libraries that the shims call.
#
#   make GPU_TARGETS='gfx1100 gfx942'     without it, hipcc builds for the GPUs present
#   make ROCM_PATH=/opt/rocm-6.4.3        without it, hipcc comes from PATH or /opt/rocm
hipify_this := $(lastword $(MAKEFILE_LIST))
# The including Makefile may still use the list to find its own folder.
MAKEFILE_LIST := $(filter-out $(hipify_this),$(MAKEFILE_LIST))

ifndef hipify_included
hipify_included := yes
HIPIFY_SHIMS := $(abspath $(dir $(hipify_this))..)

ifndef HIPIFY_HIPCC
HIPIFY_HIPCC := $(firstword $(wildcard $(addsuffix /bin/hipcc,$(ROCM_PATH) $(ROCM_HOME) $(HIP_PATH))) \
    $(shell command -v hipcc) $(wildcard /opt/rocm/bin/hipcc) hipcc)
endif
ifndef HIPIFY_ROCM_PATH
HIPIFY_ROCM_PATH := $(abspath $(dir $(or $(realpath $(HIPIFY_HIPCC)),/opt/rocm/bin/))..)
endif

hipify_comma := ,
hipify_semicolon := ;
hipify_space := $() $()
hipify_targets := $(or $(GPU_TARGETS),$(AMDGPU_TARGETS),$(PYTORCH_ROCM_ARCH))
hipify_targets := $(strip $(subst $(hipify_comma), ,$(subst $(hipify_semicolon), ,$(hipify_targets))))
HIPIFY_ARCH_FLAGS := $(addprefix --offload-arch=,$(hipify_targets))

# Through the environment these reach every compiler, whatever the recipes pass to it.
export HIP_PLATFORM := amd
ifneq ($(hipify_targets),)
export HCC_AMDGPU_TARGET := $(subst $(hipify_space),$(hipify_comma),$(hipify_targets))
endif
# nvcc optimises device code whatever -O says.
export HIPCC_COMPILE_FLAGS_APPEND += --start-no-unused-arguments -Xarch_device -O3 --end-no-unused-arguments
export CPATH := $(HIPIFY_SHIMS)$(if $(CPATH),:$(CPATH))
ifneq ($(HIPIFY_ROCM_PATH),/usr)
export CPATH := $(CPATH):$(HIPIFY_ROCM_PATH)/include
export LIBRARY_PATH := $(HIPIFY_ROCM_PATH)/lib$(if $(LIBRARY_PATH),:$(LIBRARY_PATH))
endif

# A shim names the libraries that it calls. A binary that does not use one does not come to depend on it.
hipify_folders := $(subst :, ,$(LIBRARY_PATH)) $(HIPIFY_ROCM_PATH)/lib* $(HIPIFY_ROCM_PATH)/lib/*-linux-gnu
hipify_named := $(sort $(shell grep -rhs '^/\* link: ' $(dir $(hipify_this))../hipify | tr -d '/*:'))
hipify_libraries := $(strip $(filter dl m pthread,$(hipify_named)) \
    $(foreach name,$(hipify_named),$(if $(wildcard $(hipify_folders:=/lib$(name).so)),$(name))))
ifneq ($(hipify_libraries),)
export HIPCC_LINK_FLAGS_APPEND += -Wl,--push-state,--as-needed $(hipify_libraries:%=-l%) -Wl,--pop-state
endif

# hipcc takes every file after a source for a source too, unless told where the source ends.
hipify_language = $(if $(filter %.c,$1),c,$(if $(filter %.hip %.cu %.cpp %.cc %.cxx,$1),hip))
hipify_inputs = $(foreach f,$1,$(if $(call hipify_language,$f),-x $(call hipify_language,$f) $f -x none,$f))
endif
