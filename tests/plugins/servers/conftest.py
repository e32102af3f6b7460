from .estate import listed_in


def pytest_generate_tests(metafunc):
    if "change" in metafunc.fixturenames:
        changes = [change for change in listed_in(metafunc.cls.changes) if change.expectations]
        metafunc.parametrize("change", changes, ids=lambda change: change.make.__name__)
