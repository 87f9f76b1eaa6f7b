package main

func Example() {
	main()
	// Output: true 199 SHARD-4.6
}
