import pytest

from tests.ui.user import User


@pytest.fixture
def user():
    user = User()
    yield user
    user.shell.close()
