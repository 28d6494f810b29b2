from functools import partial

import pytest

from tests.shims.cudnn.client import Cudnn


@pytest.mark.hipcc
@pytest.mark.parametrize("compiler", ["gcc", "hipcc"])
def test_every_function_links_with_miopen_and_a_handle_opens(worker, compiler):
    cudnn = Cudnn(partial(worker.ask, compiler))
    assert cudnn.GetVersion() == cudnn.VERSION == 90000
    assert cudnn.Destroy(cudnn.handle) == 0
    assert cudnn.calls == ["miopenCreateWithStream", "miopenDestroy"]
