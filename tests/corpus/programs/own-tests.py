import unittest

def hanoi(n, a='A', b='B', c='C'):
    """
    >>> hanoi(1)
    ['A->C']
    """
    if n < 0:
        raise ValueError("negative")
    if n == 0:
        return []
    result = hanoi(n - 1, a, c, b)
    result.append(a + '->' + c)
    result.extend(hanoi(n - 1, b, a, c))
    return result

class Test(unittest.TestCase):
    def test_zero(self):
        self.assertEqual(hanoi(0), [])

    def test_length(self):
        for k in range(1, 6):
            self.assertEqual(len(hanoi(k)), 2 ** k - 1)

if __name__ == '__main__':
    unittest.main()
