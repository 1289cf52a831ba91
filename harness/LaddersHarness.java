import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/**
 * Calls a LeetCode method once for each line of input, on a new instance as the site does.
 * The arguments are the classes that may declare it. Reflection reaches one that is not public.
 */
public final class LaddersHarness {
    private LaddersHarness() { }

    public static void main(String[] classes) throws Throwable {
        OutputStream results = new FileOutputStream(FileDescriptor.out);
        BufferedReader boards = new BufferedReader(new InputStreamReader(System.in));
        Method method = find(classes);
        method.setAccessible(true);
        results.write("\n@ladders:\n".getBytes());
        for (String line = boards.readLine(); line != null; line = boards.readLine()) {
            try {
                Object result = method.invoke(instanceFor(method), (Object) parse(line));
                results.write(("\n@ladders:" + result + "\n").getBytes());
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
        }
    }

    private static Method find(String[] classes) throws ReflectiveOperationException {
        for (String name : classes) {
            for (Method method : Class.forName(name).getDeclaredMethods()) {
                boolean takesBoard = method.getParameterCount() == 1 && method.getParameterTypes()[0] == int[][].class;
                if (method.getName().equals("snakesAndLadders") && takesBoard) {
                    return method;
                }
            }
        }
        throw new NoSuchMethodException("snakesAndLadders(int[][])");
    }

    private static Object instanceFor(Method method) throws ReflectiveOperationException {
        return Modifier.isStatic(method.getModifiers()) ? null : construct(method.getDeclaringClass());
    }

    /** Editor plug-ins wrap the solution in another class, without making it static. */
    private static Object construct(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(construct(outer)) : constructor.newInstance();
    }

    private static int[][] parse(String line) {
        String[] numbers = line.split(" ");
        int side = Integer.parseInt(numbers[0]);
        int[][] board = new int[side][side];
        for (int cell = 0; cell < side * side; cell++) {
            board[cell / side][cell % side] = Integer.parseInt(numbers[cell + 1]);
        }
        return board;
    }
}
