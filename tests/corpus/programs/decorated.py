import functools, time

def counted(f):
    @functools.wraps(f)
    def wrapper(*args, **kwargs):
        wrapper.calls += 1
        return f(*args, **kwargs)
    wrapper.calls = 0
    return wrapper

@counted
def hanoi(n, src, tmp, dst):
    if n == 0:
        return
    hanoi(n - 1, src, dst, tmp)
    print(f"[{n}] {src} -> {dst}")
    hanoi(n - 1, tmp, src, dst)

t = time.perf_counter()
hanoi(5, 'a', 'b', 'c')
print(hanoi.calls, 'calls in', time.perf_counter() - t, 's')
