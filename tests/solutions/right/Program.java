package baekjoon.graph;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

/** 패키지가 있고, 클래스 이름이 파일 이름과 다르고, 전역 상태를 쓰는 풀이. */
public class Boj16928 {
    static int[] end = new int[101];
    static int[] rolls = new int[101];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int count = in.nextInt() + in.nextInt(); count > 0; count--) {
            end[in.nextInt()] = in.nextInt();
        }
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int square = queue.poll();
            for (int next = square + 1; next <= Math.min(square + 6, 100); next++) {
                int to = end[next] == 0 ? next : end[next];
                if (rolls[to] == 0) {
                    rolls[to] = rolls[square] + 1;
                    queue.add(to);
                }
            }
        }
        System.out.print(rolls[100]);
    }
}
